// Keeps the player's input, and tells when a replay has drifted from what was played.

const KEY_PARTS = ["key", "code", "keyCode", "repeat", "shiftKey", "ctrlKey", "altKey", "metaKey"];
const MOUSE_PARTS = ["clientX", "clientY", "movementX", "movementY", "button", "buttons", "deltaX", "deltaY"];

class InputSaver {
  static MS_BETWEEN_PLACES = 250;

  /** How long the display's frames are, over which the mouse's motion has added up. */
  realFrameMs = 1000 / 60;

  /** @type {PlayLine[]} */
  #lines = [];
  /** @type {string[]} */
  #pads = [];
  #placesDueAt = 0;

  listen() {
    for (const type of ["keydown", "keyup"]) this.#on(type, type, KEY_PARTS);
    for (const type of ["down", "up"]) this.#on(`pointer${type}`, type, MOUSE_PARTS);
    this.#on("wheel", "wheel", MOUSE_PARTS);
    // The mouse moves once for each real frame. It is held back, and given out over the virtual frames.
    for (const type of ["pointermove", "mousemove"]) {
      window.addEventListener(type, (event) => event.isTrusted && this.#holdMotion(event), true);
    }
  }

  /** @param {PlayLine} line */
  add(line) {
    if (settings.savesInput) this.#lines.push(line);
  }

  endFrame() {
    if (!settings.savesInput) return;
    for (const pad of navigator.getGamepads?.() ?? []) {
      const state = pad && {
        index: pad.index,
        id: pad.id,
        axes: pad.axes,
        buttons: pad.buttons.map((button) => button.value),
      };
      if (!state || this.#pads[state.index] === JSON.stringify(state)) continue;
      this.#pads[state.index] = JSON.stringify(state);
      this.add({ tick: clock.now, type: "pad", ...state });
    }
    if (clock.now >= this.#placesDueAt) {
      this.#placesDueAt = clock.now + InputSaver.MS_BETWEEN_PLACES;
      const places = [...(recording.view?.places ?? [])].map(([name, { x, y, z }]) => [name, { x, y, z }]);
      this.add({ tick: clock.now, places: Object.fromEntries(places) });
    }
  }

  takeText() {
    return this.#lines
      .splice(0)
      .map((line) => `${JSON.stringify(line)}\n`)
      .join("");
  }

  /**
   * @param {string} eventType
   * @param {string} type
   * @param {string[]} parts
   */
  #on(eventType, type, parts) {
    /** @param {Event} event */
    const save = (event) => {
      const isSecret = event.target instanceof HTMLInputElement && event.target.type === "password";
      if (event.isTrusted && !isSecret) this.add({ tick: clock.now, type, ...partsOf(event, parts) });
    };
    window.addEventListener(eventType, save, { capture: true, passive: true });
  }

  /** @param {Event} event */
  #holdMotion(event) {
    event.stopImmediatePropagation();
    if (event.type !== "pointermove") return;
    const line = {
      tick: clock.now + this.realFrameMs,
      type: "move",
      over_ticks: this.realFrameMs,
      ...partsOf(event, MOUSE_PARTS),
    };
    inputPlayer.add(line);
    this.add(line);
  }
}

/**
 * @param {Foreign} event
 * @param {string[]} names
 */
function partsOf(event, names) {
  return Object.fromEntries(names.map((name) => [name, event[name]]));
}

const inputSaver = new InputSaver();

class DriftWatch {
  /** About an actor's size, in pixels and in metres. */
  static DRIFT_2D = 32;
  static DRIFT_3D = 1;

  /** Empty while the replay keeps to the play. */
  drift = "";

  #lines = settings.play.filter((line) => line.places);
  /** A spawn may come a frame late, so an actor must be out of place twice in a row. */
  #strayed = /** @type {Map<string, string>} */ (new Map());

  endFrame() {
    while (!this.drift && this.#lines.length && this.#lines[0].tick <= clock.now) {
      const line = /** @type {PlayLine} */ (this.#lines.shift());
      const strayed = new Map();
      for (const [name, played] of Object.entries(line.tick < clock.now - 2 * FRAME_MS ? {} : line.places)) {
        const now = recording.view?.places.get(name);
        if (now && distance(now, played) <= (played.z === undefined ? DriftWatch.DRIFT_2D : DriftWatch.DRIFT_3D))
          continue;
        this.drift ||= this.#strayed.get(name) ?? "";
        strayed.set(
          name,
          `From ${(line.tick / 1000).toFixed(1)} s on, ${name} ${now ? "is not where it was" : "is missing"}.`,
        );
      }
      this.#strayed = strayed;
    }
  }
}
