// Turns what a library has drawn into rows of CSV. WebRun writes the header that goes with them.

/** What one drawing of the game's scene shows. */
class View {
  /** A puzzle game can have thousands of pieces in motion, and rows for all of them would slow it. */
  static MOST_ACTORS = 1000;

  tick = ticks.count;
  camera = /** @type {Pose | null} */ (null);
  /** @type {string[]} */
  rows = [];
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
    const drawnCells = poseCells(drawn);
    const ticked = actor.given ?? simulated;
    const pixelCells = pixel && !Number.isNaN(pixel.x) ? `${rounded(pixel.x, 1e3)},${rounded(pixel.y, 1e3)}` : ",";
    this.rows.push(
      `${actor.nameCell},${pixel ? 1 : 0},${actor.event},${drawnCells},${pixelCells},${ticked === drawn ? drawnCells : poseCells(ticked)}`,
    );
    actor.event = "";
    if (this.places.size < MOST_PLACES && !actor.name.includes("#")) this.places.set(actor.name, drawn);
    const ownTraits = ticks.areTheGamesOwn ? "own-loop" : traits;
    if (actor.writtenTraits !== ownTraits) {
      actor.writtenTraits = ownTraits;
      recording.describe(actor, parent ? `${ownTraits} attached` : ownTraits, parent);
    }
  }
}

const MOST_PLACES = 8;
const NO_POSE = ",,,,,,,";

class Recording {
  /** Empty until a library or a call has been seen. */
  engine = "";
  hasActors = false;
  /** The newest drawing. It stays on the screen through any frame on which the game draws nothing. */
  view = /** @type {View | null} */ (null);
  viewedAt = Number.NaN;

  #text = "";
  /** @type {string[]} */
  #sideRows = [];
  #told = new Set();

  /** Starts a drawing, in the place of any earlier one. */
  newView() {
    this.viewedAt = clock.now;
    this.view = new View();
    return this.view;
  }

  /**
   * @param {Actor} actor
   * @param {string} traits
   * @param {Actor | null} parent
   */
  describe(actor, traits, parent) {
    this.#sideRows.push(
      `${actor.nameCell},,,${NO_POSE},,,${NO_POSE},${parent?.nameCell ?? ""},${traits},,${this.engine},`,
    );
  }

  /** @param {string} what something that moves, and is not recorded */
  tellOfUnseen(what) {
    if (this.#told.has(what)) return;
    this.#told.add(what);
    this.#sideRows.push(`(scenery),,,${NO_POSE},,,${NO_POSE},,scenery,,,${textCell(what)}`);
  }

  /** @param {number} frame */
  endFrame(frame) {
    const view = this.view;
    if (!view) return;
    const start = `${frame},${(clock.now / 1000).toFixed(7)},${view.tick || ""},${poseCells(view.camera)},`;
    // A frame without an actor still has to carry the time and the camera.
    const rows = view.rows.length ? view.rows : [`(scenery),1,,0,0,0,,,,,,,,${NO_POSE}`];
    this.#text += `${start}${rows.join(`,,,,,\n${start}`)},,,,,\n`;
    for (const row of this.#sideRows.splice(0)) this.#text += `${start}${row}\n`;
    this.hasActors ||= view.rows.length > 0;
  }

  takeText() {
    const text = this.#text;
    this.#text = "";
    return text;
  }
}

const recording = new Recording();

/**
 * The cells x, y, z, angle and the four of a quaternion.
 * @param {Pose | null} pose
 */
function poseCells(pose) {
  if (!pose) return NO_POSE;
  const place = `${rounded(pose.x, 1e6)},${rounded(pose.y, 1e6)},${rounded(pose.z ?? 0, 1e6)}`;
  const turn = pose.turn;
  if (turn === undefined) return `${place},,,,,`;
  if (typeof turn === "number") return `${place},${rounded(turn, 1e6)},,,,`;
  return `${place},,${rounded(turn.x, 1e6)},${rounded(turn.y, 1e6)},${rounded(turn.z, 1e6)},${rounded(turn.w, 1e6)}`;
}

/**
 * @param {number} value
 * @param {number} scale
 */
function rounded(value, scale) {
  return Math.round(value * scale) / scale || 0;
}

/** @param {string} text */
function textCell(text) {
  // The apostrophe keeps a spreadsheet from running the text as a formula.
  return `"${/^'*[=+\-@]/.test(text) ? "'" : ""}${text.replaceAll('"', '""').replace(/[\r\n]/g, " ")}"`;
}
