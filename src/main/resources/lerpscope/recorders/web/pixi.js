// PixiJS 7 and 8, and the releases before them that are built alike.

function watchForPixi() {
  const known = new WeakSet();
  /** @param {Foreign} renderer */
  const found = (renderer) => {
    if (!renderer || known.has(renderer) || typeof renderer.render !== "function" || !("screen" in renderer)) return;
    known.add(renderer);
    recording.engine = "pixi";
    const stage = new PixiStage(renderer);
    around(
      renderer,
      "render",
      // Version 8 writes the target into its argument, so a drawing into a texture can only be told beforehand.
      (first, second) =>
        first.target || (second?.renderTexture ?? second?.baseTexture) ? null : (first.container ?? first),
      (root) => root && stage.record(root),
    );
  };
  /** @type {Foreign} */ (window).__PIXI_RENDERER_INIT__ = found;
  // Releases before 8 do not announce themselves.
  trap("runners", found);
}

/** PixiJS has no camera. Games move a container that holds the world, which is taken for one. */
class PixiStage {
  /** The world fills at least this fraction of the screen, across or down. */
  static LEAST_FRACTION_OF_SCREEN = 0.8;

  #renderer;
  #world = /** @type {Foreign} */ (null);
  /** Where each container was until it moved. The world's gives the space in which its actors are placed. */
  #restingAt = /** @type {WeakMap<object, Affine>} */ (new WeakMap());

  /** @param {Foreign} renderer */
  constructor(renderer) {
    this.#renderer = renderer;
  }

  /** @param {Foreign} root */
  record(root) {
    const view = recording.newView();
    const screen = this.#renderer.screen;
    view.camera = { x: screen.width / 2, y: screen.height / 2 };
    if (this.#world?.destroyed || (this.#world !== root && !this.#world?.parent)) this.#world = null;
    this.#add(view, [root], null, null);
  }

  /**
   * @param {View} view
   * @param {Foreign[]} objects
   * @param {((x: number, y: number) => Point) | null} toWorld from the screen; null outside the world
   * @param {Actor | null} parent
   */
  #add(view, objects, toWorld, parent) {
    for (const object of objects) {
      // The transforms of what is hidden are not kept up.
      if (!object.visible || !object.renderable) continue;
      const actor = actorOf(object);
      const hasChildren = object.children?.length > 0;
      const isAMover = actor.isAMoverAt(object.x - object.pivot.x, object.y - object.pivot.y, 0, object.rotation);
      if (hasChildren && !this.#restingAt.has(object)) this.#restingAt.set(object, object.worldTransform.clone());
      if (isAMover && !actor.name && !this.#world && hasChildren && this.#isTheWorld(object)) this.#world = object;
      if (object === this.#world) {
        this.#add(view, object.children, this.#lookThrough(view, object), null);
        continue;
      }
      if (isAMover) this.#addActor(view, actor, object, toWorld, parent);
      if (hasChildren) this.#add(view, object.children, toWorld, isAMover ? actor : parent);
    }
  }

  /** @param {Foreign} container */
  #isTheWorld(container) {
    const bounds = container.getBounds();
    const screen = this.#renderer.screen;
    const fills = Math.max(bounds.width / screen.width, bounds.height / screen.height);
    return container.children.length > 1 && fills >= PixiStage.LEAST_FRACTION_OF_SCREEN;
  }

  /**
   * @param {View} view
   * @param {Foreign} world
   */
  #lookThrough(view, world) {
    const now = world.worldTransform.clone();
    const atRest = this.#restingAt.get(world) ?? now;
    const toWorld = (/** @type {number} */ x, /** @type {number} */ y) => {
      const within = untransformed(now, x, y);
      return transformed(atRest, within.x, within.y);
    };
    view.camera = toWorld(this.#renderer.screen.width / 2, this.#renderer.screen.height / 2);
    return toWorld;
  }

  /**
   * @param {View} view
   * @param {Actor} actor
   * @param {Foreign} object
   * @param {((x: number, y: number) => Point) | null} toWorld
   * @param {Actor | null} parent
   */
  #addActor(view, actor, object, toWorld, parent) {
    if (!actor.name) actor.takeName(pixiName(object));
    const matrix = object.worldTransform;
    const exact = transformed(matrix, object.pivot.x, object.pivot.y);
    const { x, y } = toWorld ? toWorld(exact.x, exact.y) : exact;
    const isRounded = object.roundPixels || this.#renderer.roundPixels;
    const pixel = isRounded ? { x: Math.round(exact.x), y: Math.round(exact.y) } : exact;
    const screen = this.#renderer.screen;
    const isOpaque = (object.worldAlpha ?? object.groupAlpha) > 0.01;
    const seen = isOpaque ? ifOnScreen(pixel, screen.height / 4, screen) : null;
    view.add(actor, { x, y, turn: angleOf(matrix) }, seen, null, "no-body", parent);
  }
}

/** @param {Foreign} object */
function pixiName(object) {
  const label = "label" in object ? object.label : object.name;
  const texture = object.texture;
  return (
    (PIXI_CLASSES.test(label) ? "" : label) ||
    ownClassName(object, PIXI_CLASSES) ||
    fileStem(texture?.label ?? texture?.textureCacheIds?.[0] ?? "") ||
    label ||
    (texture ? "Sprite" : object.children?.length ? "Container" : "Graphics")
  );
}

const PIXI_CLASSES = /^((Animated|Tiling|NineSlice)?Sprite|Container|Graphics|\w*Text|Mesh)\d?$/;
