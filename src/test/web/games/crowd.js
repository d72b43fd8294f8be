// For the benchmark: 500 moving actors in the library that the address names. It prints the median time of a frame.
// With "unseen" in the address it takes the recorder's hooks away first, which gives the baseline.
import Phaser from "phaser4";
import * as PIXI from "pixi8";
import * as THREE from "three";

const flags = new URLSearchParams(location.search);
if (flags.has("unseen")) {
  for (const trap of ["removeCanvas", "autoClearStencil", "runners"]) delete Object.prototype[trap];
  window.__THREE_DEVTOOLS__ = window.__PIXI_RENDERER_INIT__ = undefined;
}

// An event's time is the one clock that the recorder leaves real.
const startsOfFrames = [];
function moveAll(actors, place) {
  startsOfFrames.push(new Event("now").timeStamp);
  actors.forEach((actor, index) => {
    place(
      actor,
      40 + 30 * Math.sin(index + performance.now() / 300),
      40 + 30 * Math.cos(index + performance.now() / 400),
    );
  });
  if (startsOfFrames.length !== 700) return;
  // The clock counts tenths of a millisecond, so the middle half of the frames is averaged.
  const lengths = startsOfFrames.slice(200).map((start, index) => start - startsOfFrames[199 + index]);
  const middle = lengths.sort((one, other) => one - other).slice(125, 375);
  console.log("ms a frame", (middle.reduce((sum, length) => sum + length) / middle.length).toFixed(2));
}

const crowdOf = (make) => Array.from({ length: 500 }, make);

// Without a GPU the drawing itself would drown out the difference.
for (const context of [WebGLRenderingContext, WebGL2RenderingContext]) {
  for (const method of ["clear", "drawArrays", "drawElements"]) context.prototype[method] = () => {};
}

if (flags.has("phaser")) {
  let actors;
  const scene = {
    create() {
      actors = crowdOf(() => this.add.image(0, 0, "__WHITE"));
    },
    update: () => moveAll(actors, (actor, x, y) => actor.setPosition(x, y)),
  };
  new Phaser.Game({ width: 80, height: 80, scene });
} else if (flags.has("three")) {
  const renderer = new THREE.WebGLRenderer();
  const camera = new THREE.PerspectiveCamera(90);
  camera.position.z = 100;
  const [geometry, material] = [new THREE.BoxGeometry(), new THREE.MeshBasicMaterial()];
  const scene = new THREE.Scene().add(...crowdOf(() => new THREE.Mesh(geometry, material)));
  renderer.setAnimationLoop(() => {
    moveAll(scene.children, (actor, x, y) => actor.position.set(x, y, 0));
    renderer.render(scene, camera);
  });
} else {
  const app = new PIXI.Application();
  await app.init({ width: 80, height: 80, preference: "webgl" });
  app.stage.addChild(...crowdOf(() => new PIXI.Sprite(PIXI.Texture.WHITE)));
  app.ticker.add(() => moveAll(app.stage.children, (actor, x, y) => actor.position.set(x, y)));
}
