// Tells which of a game's objects move, names them, and counts the game's ticks.

class Actor {
  /** One change only puts an object in its place. */
  static CHANGES_OF_A_MOVER = 2;

  /** Empty until it is first recorded. */
  name = "";
  shownCells = "";
  hiddenCells = "";
  /** What the game has said of it: where its own loop has it, and what has just happened to it. */
  given = /** @type {Point | null} */ (null);
  event = "";
  writtenTraits = "";
  /** Whether it draws nothing, and so is never recorded. */
  isLeftOut = false;

  #changes = -1;
  #x = 0;
  #y = 0;
  #z = 0;
  #turn = 0;

  /**
   * Takes its place within its parent, since every child of a moving parent would otherwise be a mover.
   * @param {number} x
   * @param {number} y
   * @param {number} z
   * @param {number} turn any number that changes when it turns
   */
  isAMoverAt(x, y, z, turn) {
    if (this.#changes >= Actor.CHANGES_OF_A_MOVER) return true;
    if (this.#changes < 0 || x !== this.#x || y !== this.#y || z !== this.#z || turn !== this.#turn) this.#changes++;
    this.#x = x;
    this.#y = y;
    this.#z = z;
    this.#turn = turn;
    return this.#changes >= Actor.CHANGES_OF_A_MOVER || this.given !== null;
  }

  /** @param {unknown} wanted a second of one name gets "#2" */
  takeName(wanted) {
    const stem = String(wanted).replace(/\s+/g, " ").trim() || "unnamed";
    const uses = (usesOfNames.get(stem) ?? 0) + 1;
    usesOfNames.set(stem, uses);
    this.name = uses === 1 ? stem : `${stem}#${uses}`;
    this.shownCells = `${textCell(this.name)},1,`;
    this.hiddenCells = `${textCell(this.name)},0,`;
  }
}

/** @type {Map<string, number>} */
const usesOfNames = new Map();
/** @type {WeakMap<object, Actor>} */
const actorsByObject = new WeakMap();

/** @param {object} object */
function actorOf(object) {
  let actor = actorsByObject.get(object);
  if (!actor) {
    actor = new Actor();
    actorsByObject.set(object, actor);
  }
  return actor;
}

/**
 * The name of an object's class, unless a minifier has taken it or it is one of the library's.
 * @param {object} object
 * @param {RegExp} ofTheLibrary
 */
function ownClassName(object, ofTheLibrary) {
  const name = object.constructor.name.replace(/^_/, "");
  return name.length > 3 && /^[A-Z][a-z]/.test(name) && !ofTheLibrary.test(name) ? name : "";
}

class Ticks {
  /** A world that has not stepped for this long gives way to another. */
  static IDLE_MS = 500;

  count = 0;
  areTheGamesOwn = false;

  #world = /** @type {object | null} */ (null);
  #lastSteps = /** @type {WeakMap<object, number>} */ (new WeakMap());
  #steppedAt = Number.NEGATIVE_INFINITY;

  /**
   * @param {object} world
   * @param {number} millis the length of the step
   */
  countStepOf(world, millis) {
    // A step that varies, or is as long as the frame, is no fixed tick. At 60 fps the second cannot be told.
    const varies = this.#lastSteps.get(world) !== millis;
    const isAFrame = varies || (Math.abs(millis - FRAME_MS) < 1.1 && settings.fps !== 60);
    this.#lastSteps.set(world, millis);
    if (this.areTheGamesOwn || isAFrame || (world !== this.#world && clock.now - this.#steppedAt < Ticks.IDLE_MS))
      return;
    this.#world = world;
    this.#steppedAt = clock.now;
    this.count++;
  }

  /** @param {object | undefined} world */
  areOf(world) {
    return !this.areTheGamesOwn && world === this.#world;
  }
}

const ticks = new Ticks();
