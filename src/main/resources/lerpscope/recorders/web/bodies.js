// The ticks and bodies of cannon-es and Rapier. Nothing links a body to its mesh, so they are paired by their places.

/**
 * @typedef {object} PhysicsBody
 * @property {object} world
 * @property {string} library
 * @property {object} own the library's object
 * @property {() => Point | null} pose null once it has been removed
 * @property {() => number} step how far it goes on a tick
 */

/** Lists the bodies of the world that stepped last. */
let listBodies = /** @type {() => PhysicsBody[]} */ (() => []);

function watchForPhysics() {
  trap("stepnumber", (world) => {
    if (typeof world.internalStep !== "function" || !Array.isArray(world.bodies)) return;
    around(
      world,
      "internalStep",
      (seconds) => seconds,
      (seconds) => {
        ticks.countStepOf(world, seconds * 1000);
        listBodies = () => world.bodies.map((/** @type {Foreign} */ body) => cannonBody(world, body, seconds));
      },
    );
  });
  trap("physicsPipeline", (world) => {
    if (typeof world.step !== "function" || typeof world.forEachRigidBody !== "function") return;
    around(
      world,
      "step",
      () => world.timestep,
      (seconds) => {
        ticks.countStepOf(world, seconds * 1000);
        listBodies = () =>
          (world.bodies?.getAll() ?? []).map((/** @type {Foreign} */ body) => rapierBody(world, body, seconds));
      },
    );
  });
}

/**
 * @param {Foreign} world
 * @param {Foreign} body
 * @param {number} seconds
 * @returns {PhysicsBody}
 */
function cannonBody(world, body, seconds) {
  return {
    world,
    library: "cannon",
    own: body,
    pose: () => (body.world ? body.position : null),
    step: () =>
      Math.max(distance(body.position, body.previousPosition), distance(body.velocity, { x: 0, y: 0 }) * seconds),
  };
}

/**
 * @param {Foreign} world
 * @param {Foreign} body
 * @param {number} seconds
 * @returns {PhysicsBody}
 */
function rapierBody(world, body, seconds) {
  return {
    world,
    library: "rapier",
    own: body,
    pose: () => (world.bodies && body.isValid() ? body.translation() : null),
    step: () => distance(body.linvel(), { x: 0, y: 0 }) * seconds,
  };
}

/** A blended mesh trails its body by up to one step. */
const STEPS_FROM_A_BODY = 1.5;

/** @type {WeakMap<Actor, PhysicsBody | null>} */
const bodiesByActor = new WeakMap();
const pairedBodies = new WeakSet();

/**
 * It is looked for once, when the actor first moves.
 * @param {Actor} actor
 * @param {Point} drawn
 */
function bodyOf(actor, drawn) {
  if (!bodiesByActor.has(actor)) {
    let nearest = null;
    let least = Number.POSITIVE_INFINITY;
    for (const body of listBodies()) {
      const place = pairedBodies.has(body.own) ? null : body.pose();
      const away = place ? distance(place, drawn) : Number.POSITIVE_INFINITY;
      if (away < least && body.step() > 0 && away <= STEPS_FROM_A_BODY * body.step()) {
        nearest = body;
        least = away;
      }
    }
    if (nearest) pairedBodies.add(nearest.own);
    bodiesByActor.set(actor, nearest);
  }
  return bodiesByActor.get(actor);
}
