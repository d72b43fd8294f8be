// The scripts in this folder are joined into one function, which runs before the page's own scripts.

/** An object of the game's library. The recorder reads it by its shape, since it is never built against the library. */
// biome-ignore lint/suspicious/noExplicitAny: its shape differs from one version of a library to the next.
type Foreign = any;

/** A line of a saved play. Its `tick` is the time in milliseconds. */
type PlayLine = { tick: number } & Record<string, Foreign>;

type Point = { x: number; y: number; z?: number };

type Quaternion = { x: number; y: number; z: number; w: number };

/** In 2D an angle in radians, and in 3D a quaternion. */
type Pose = Point & { turn?: number | Quaternion };

/** A 2D transform, with its parts named as in CSS. */
type Affine = { a: number; b: number; c: number; d: number; tx: number; ty: number };

/** What Lerpscope asks of this run. */
declare const settings: {
  fps: number;
  seed: number;
  startDate: number;
  hasWindow: boolean;
  isInRealTime: boolean;
  savesInput: boolean;
  play: PlayLine[];
};
