// Excalibur. It blends while it draws, so an actor's drawn place is read from the drawing context.

function watchForExcalibur() {
  Object.defineProperty(window, "___EXCALIBUR_DEVTOOL", {
    configurable: true,
    set: (engine) => {
      recording.engine = "excalibur";
      recordExcalibur(engine);
    },
  });
}

/** @param {Foreign} engine */
function recordExcalibur(engine) {
  const known = new WeakSet();
  let view = new View();
  /** @type {Affine} */
  let screenFromWorld = { a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 };
  let needsCamera = true;

  const contextTransform = () => {
    const [a, b, c, d, tx, ty] = engine.graphicsContext.getTransform().data;
    return { a, b, c, d, tx, ty };
  };

  const readCamera = () => {
    if (!needsCamera) return;
    needsCamera = false;
    screenFromWorld = contextTransform();
    const { width, height } = engine.screen.resolution;
    view.camera = { ...untransformed(screenFromWorld, width / 2, height / 2), turn: -angleOf(screenFromWorld) };
  };

  /** @param {Foreign} entity */
  const addIfItMoves = (entity) => {
    const actor = actorOf(entity);
    const own = entity.transform;
    if (own.coordPlane === "screen" || !actor.isAMoverAt(own.pos.x, own.pos.y, 0, own.rotation)) return;
    if (!actor.name)
      actor.takeName(/^(Entity|Actor)#/.test(entity.name) ? ownClassName(entity, /^$/) || "Actor" : entity.name);
    const matrix = contextTransform();
    const drawn = {
      ...untransformed(screenFromWorld, matrix.tx, matrix.ty),
      turn: angleOf(matrix) - angleOf(screenFromWorld),
    };
    const place = own.globalPos;
    const simulated = ticks.areOf(engine) ? { x: place.x, y: place.y, turn: own.globalRotation } : null;
    const pixel = entity.graphics.opacity > 0.01 ? { x: matrix.tx, y: matrix.ty } : null;
    const parent = entity.parent && actorOf(entity.parent);
    view.add(actor, drawn, pixel, simulated, "actor", parent?.name ? parent : null);
  };

  engine.on("postupdate", () => engine.fixedUpdateTimestep && ticks.countStepOf(engine, engine.fixedUpdateTimestep));
  engine.on("predraw", () => {
    view = recording.newView();
    needsCamera = true;
    for (const entity of engine.currentScene.entities) {
      if (known.has(entity) || !entity.transform || !entity.graphics) continue;
      known.add(entity);
      entity.events.on("pretransformdraw", readCamera);
      entity.events.on("predraw", () => addIfItMoves(entity));
    }
  });
}
