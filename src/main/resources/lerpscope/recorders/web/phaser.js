// Phaser 3 and 4, with Arcade or Matter physics.

function watchForPhaser() {
  trap("removeCanvas", (game) => {
    if (!(game.events?.on && game.scene && game.loop && game.config)) return;
    recording.engine = "phaser";
    const worlds = new WeakSet();
    game.events.on("postrender", () => {
      const view = recording.newView();
      for (const scene of game.scene.scenes) {
        if (!scene.sys.settings.visible || !scene.sys.cameras?.main || !scene.sys.displayList) continue;
        countPhaserTicks(scene, worlds);
        const rowsBefore = view.rows.length;
        const camera = scene.sys.cameras.main;
        addPhaserObjects(view, scene.sys.displayList.list, camera, null);
        // The lowest scene that has an actor is the game, and those above it are its interface.
        if (rowsBefore === 0 && (view.rows.length > 0 || !view.camera)) view.camera = phaserCameraPose(camera);
      }
    });
  });
}

/**
 * A scene that is restarted has new worlds.
 * @param {Foreign} scene
 * @param {WeakSet<object>} known
 */
function countPhaserTicks(scene, known) {
  const arcade = scene.physics?.world;
  if (arcade?.on && !known.has(arcade)) {
    known.add(arcade);
    arcade.on("worldstep", () => arcade.fixedStep === false || ticks.countStepOf(scene, 1000 / arcade.fps));
  }
  const matter = scene.matter?.world;
  if (matter?.on && !known.has(matter)) {
    known.add(matter);
    matter.on("afterupdate", () => ticks.countStepOf(scene, matter.engine.timing.lastDelta));
  }
}

/**
 * Phaser 4 has the scroll in the camera's matrix, and Phaser 3 takes it off each object.
 * @param {Foreign} camera
 * @returns {Pose}
 */
function phaserCameraPose(camera) {
  const centre = untransformed(
    camera.matrixCombined ?? camera.matrix,
    camera.x + camera.width / 2,
    camera.y + camera.height / 2,
  );
  const scroll = camera.matrixCombined ? 0 : 1;
  return { x: centre.x + scroll * camera.scrollX, y: centre.y + scroll * camera.scrollY, turn: -camera.rotation };
}

/**
 * @param {View} view
 * @param {Foreign[]} objects
 * @param {Foreign} camera
 * @param {Actor | null} parent
 */
function addPhaserObjects(view, objects, camera, parent) {
  for (const object of objects) {
    const actor = actorOf(object);
    const draws = object.type !== "Zone" && typeof object.x === "number";
    const isAMover = draws && actor.isAMoverAt(object.x, object.y, 0, object.rotation ?? 0);
    if (isAMover) addPhaserActor(view, actor, object, camera, parent);
    if (object.visible && Array.isArray(object.list))
      addPhaserObjects(view, object.list, camera, isAMover ? actor : parent);
    if (object.type === "ParticleEmitter" || object.type === "ParticleEmitterManager")
      recording.tellOfUnseen("particles");
  }
}

/**
 * @param {View} view
 * @param {Actor} actor
 * @param {Foreign} object
 * @param {Foreign} camera
 * @param {Actor | null} parent
 */
function addPhaserActor(view, actor, object, camera, parent) {
  if (!actor.name) actor.takeName(object.name || ownClassName(object, PHASER_CLASSES) || phaserTextureName(object));
  const turn = object.rotation ?? 0;
  /** @type {Pose} */
  const own = { x: object.x, y: object.y, turn };
  // From 3.85 on, Phaser 3 rounds a sprite down in its parent's space. The others round it on the screen.
  const isRoundedDown = camera.roundPixels && !camera.matrixCombined && "renderRoundPixels" in camera && object.frame;
  let drawn = isRoundedDown ? { x: Math.floor(own.x), y: Math.floor(own.y), turn } : own;
  if (object.parentContainer) {
    const above = object.parentContainer.getWorldTransformMatrix();
    drawn = { ...transformed(above, drawn.x, drawn.y), turn: turn + angleOf(above) };
  }
  const traits = object.body?.parts ? "matter" : object.body ? "arcade" : "no-body";
  const hasBody = object.body && (object.body.enable ?? !object.body.isStatic);
  const simulated = hasBody && !object.parentContainer && ticks.areOf(object.scene) ? own : null;
  view.add(actor, drawn, phaserPixel(object, drawn, camera), simulated, traits, parent);
}

const PHASER_CLASSES = /^(Arcade|Matter)?(Sprite|Image|Container|Text|Graphics|Rectangle|Object)\d?$/;

/** @param {Foreign} object */
function phaserTextureName(object) {
  const key = object.type === "Text" ? "" : (object.texture?.key ?? "");
  return key.startsWith("__") || key === "" ? object.type : key;
}

/**
 * @param {Foreign} object
 * @param {Point} drawn
 * @param {Foreign} camera
 */
function phaserPixel(object, drawn, camera) {
  if (!object.willRender(camera)) return null;
  const scrolled = camera.matrixCombined ? 1 : 0;
  const pixel = transformed(
    camera.matrixCombined ?? camera.matrix,
    drawn.x + camera.scrollX * (scrolled - object.scrollFactorX),
    drawn.y + camera.scrollY * (scrolled - object.scrollFactorY),
  );
  const isRounded = camera.matrixCombined
    ? object.frame &&
      object.willRoundVertices(camera, object.rotation === 0 && object.scaleX === 1 && camera.zoom === 1)
    : object.frame && (camera.renderRoundPixels ?? camera.roundPixels);
  const reach =
    (Math.abs(object.displayWidth) + Math.abs(object.displayHeight)) * camera.zoom || Number.POSITIVE_INFINITY;
  return ifOnScreen(
    isRounded ? { x: Math.round(pixel.x), y: Math.round(pixel.y) } : pixel,
    reach,
    object.scene.sys.game.canvas,
  );
}
