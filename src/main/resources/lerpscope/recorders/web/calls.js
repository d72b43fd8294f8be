// What a game with its own loop, or without a library that is known here, tells the recorder.

function offerCalls() {
  /** @type {Map<string, object>} */
  const objectsByName = new Map();
  const unknownPixel = { x: Number.NaN, y: Number.NaN };

  /** @param {object | string} actor */
  const find = (actor) => {
    if (typeof actor === "object") return actorOf(actor);
    const object = objectsByName.get(actor) ?? {};
    objectsByName.set(actor, object);
    return actorOf(object);
  };

  /** @type {Foreign} */ (globalThis).lerpscope = {
    /** One tick of the game's own loop has run. */
    tick() {
      ticks.areTheGamesOwn = true;
      ticks.count++;
    },

    /**
     * Where the newest tick has put an actor, in the world.
     * @param {object | string} actor the library's object that draws it, or else a name
     * @param {Point} position
     */
    simulated(actor, position) {
      find(actor).given = { x: position.x, y: position.y, z: position.z };
    },

    /**
     * @param {object | string} actor
     * @param {string} what "hit", "teleport", "spawn" or "dash"
     */
    event(actor, what) {
      find(actor).event = textCell(String(what).replace(/\s+/g, " "));
    },

    /**
     * Where this frame draws an actor, in the world. It is for a game whose library is not found.
     * @param {string} name "camera" for the centre of the view
     * @param {Point} position
     */
    drawn(name, position) {
      recording.engine ||= "plain";
      const view = recording.view && recording.viewedAt === clock.now ? recording.view : recording.newView();
      const place = { x: position.x, y: position.y, z: position.z };
      if (name === "camera") {
        view.camera = place;
        return;
      }
      const actor = find(name);
      if (!actor.name) actor.takeName(name);
      view.add(actor, place, unknownPixel, null, "no-body", null);
    },
  };
}
