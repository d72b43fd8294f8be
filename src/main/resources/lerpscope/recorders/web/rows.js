// Keeps what a library has drawn on each frame. WebRows makes CSV of it, since that would take most of the time here.

const MOST_PLACES = 8;

/** What one drawing of the game's scene shows. */
class View {
  /** A puzzle game can have thousands of pieces in motion, and rows for all of them would slow it. */
  static MOST_ACTORS = 1000;

  tick = ticks.count;
  camera = /** @type {Pose | null} */ (null);
  /** For each actor its cells "actor", "visible" and "event". */
  rows = /** @type {string[]} */ ([]);
  /** For each actor its drawn pose, its pixel and its simulated pose. What is not known is NaN. */
  numbers = /** @type {number[]} */ ([]);
  /** The first few actors, by whose places a replay tells that it has drifted. */
  places = /** @type {Map<string, Point>} */ (new Map());

  /**
   * @param {Actor} actor it must have its name
   * @param {Pose} drawn in the world
   * @param {Point | null} pixel null where it is not seen, and without numbers where its pixel is not known
   * @param {Pose | null} simulated
   * @param {string} traits
   * @param {Actor | null} parent the actor that it is a child of
   */
  add(actor, drawn, pixel, simulated, traits, parent) {
    if (this.rows.length === View.MOST_ACTORS) {
      recording.tellOfUnseen(`the actors past the first ${View.MOST_ACTORS}`);
      return;
    }
    if (!Number.isFinite(drawn.x + drawn.y + (drawn.z ?? 0))) return;
    this.rows.push((pixel ? actor.shownCells : actor.hiddenCells) + actor.event);
    actor.event = "";
    addPose(this.numbers, drawn);
    this.numbers.push(pixel ? rounded(pixel.x, 1e3) : Number.NaN, pixel ? rounded(pixel.y, 1e3) : Number.NaN);
    addPose(this.numbers, actor.given ?? simulated);
    if (this.places.size < MOST_PLACES && !actor.name.includes("#")) this.places.set(actor.name, drawn);
    const ownTraits = ticks.areTheGamesOwn ? "own-loop" : traits;
    if (actor.writtenTraits !== ownTraits) {
      actor.writtenTraits = ownTraits;
      recording.describe({
        actor: actor.name,
        rides_on: parent?.name ?? "",
        traits: parent ? `${ownTraits} attached` : ownTraits,
      });
    }
  }
}

class Recording {
  /** Empty until a library or a call has been seen. */
  engine = "";
  hasActors = false;
  /** The newest drawing. It stays on the screen through any frame on which the game draws nothing. */
  view = /** @type {View | null} */ (null);
  viewedAt = Number.NaN;

  #frames = /** @type {object[]} */ ([]);
  #remarks = /** @type {object[]} */ ([]);
  #told = new Set();

  /** Starts a drawing, in the place of any earlier one. */
  newView() {
    this.viewedAt = clock.now;
    this.view = new View();
    return this.view;
  }

  /** @param {Record<string, string>} cells by their columns */
  describe(cells) {
    this.#remarks.push({ ...cells, engine: this.engine });
  }

  /** @param {string} what something that moves, and is not recorded */
  tellOfUnseen(what) {
    if (!this.#told.has(what)) this.describe({ actor: "(scenery)", traits: "scenery", not_recorded: what });
    this.#told.add(what);
  }

  /** @param {number} frame */
  endFrame(frame) {
    const view = this.view;
    if (!view) return;
    const shared = [frame, rounded(clock.now / 1000, 1e7), view.tick || Number.NaN];
    addPose(shared, view.camera);
    // No other way of turning numbers into text is as quick.
    this.#frames.push({
      shared: JSON.stringify(shared),
      rows: view.rows.join("\n"),
      numbers: JSON.stringify(view.numbers),
      remarks: this.#remarks.splice(0),
    });
    this.hasActors ||= view.rows.length > 0;
  }

  takeFrames() {
    return this.#frames.splice(0);
  }
}

const recording = new Recording();

/**
 * Adds x, y, z, the angle and the four of a quaternion.
 * @param {number[]} numbers
 * @param {Pose | null} pose
 */
function addPose(numbers, pose) {
  const none = Number.NaN;
  if (pose) numbers.push(rounded(pose.x, 1e6), rounded(pose.y, 1e6), rounded(pose.z ?? 0, 1e6));
  else numbers.push(none, none, none);
  const turn = pose?.turn ?? none;
  if (typeof turn === "number") numbers.push(rounded(turn, 1e6), none, none, none, none);
  else numbers.push(none, rounded(turn.x, 1e6), rounded(turn.y, 1e6), rounded(turn.z, 1e6), rounded(turn.w, 1e6));
}

/**
 * @param {number} value
 * @param {number} scale
 */
function rounded(value, scale) {
  return Math.round(value * scale) / scale;
}

/** @param {string} text */
function textCell(text) {
  // The apostrophe keeps a spreadsheet from running the text as a formula.
  return `"${/^'*[=+\-@]/.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;
}
