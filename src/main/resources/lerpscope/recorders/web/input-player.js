// Gives the page its input at virtual times: that of a saved play, and the mouse's motion while someone plays.

class InputPlayer {
  /** @type {PlayLine[]} */
  #presses = [];
  /** @type {PlayLine[]} */
  #motions = [];
  #movedFraction = 0;
  /** @type {Foreign[]} */
  #pads = [];
  /** @type {Element | null} */
  #pressed = null;

  /** @param {PlayLine} line */
  add(line) {
    if (line.type === "move") this.#motions.push(line);
    else if (line.type) this.#presses.push(line);
  }

  /** No script can lock the pointer, plug in a pad or answer a dialog, so a replay only says that it has. */
  standInForDevices() {
    /** @type {Element | null} */
    let locked = null;
    /** @param {Element | null} element */
    const lock = async (element) => {
      locked = element;
      realSetTimeout(() => document.dispatchEvent(new Event("pointerlockchange")));
    };
    Object.defineProperty(document, "pointerLockElement", { get: () => locked });
    Element.prototype.requestPointerLock = function () {
      return lock(this);
    };
    document.exitPointerLock = () => lock(null);
    navigator.getGamepads = () => this.#pads;
    window.alert = () => {};
    window.confirm = () => true;
    window.prompt = (_question, suggested) => suggested ?? "";
  }

  /** @param {number} now */
  deliverUntil(now) {
    this.#moveMouse(now);
    while (this.#presses.length && this.#presses[0].tick < now) {
      const line = /** @type {PlayLine} */ (this.#presses.shift());
      if (line.type === "pad") this.#setPad(line);
      else if (line.type.startsWith("key")) this.#sendKey(line);
      else this.#sendMouse(line.type, line);
    }
  }

  /**
   * Each motion is spread over the time that it took, or mouse look would stutter at any other frame rate.
   * @param {number} now
   */
  #moveMouse(now) {
    let last = null;
    let movementX = 0;
    let movementY = 0;
    while (this.#motions.length && this.#motions[0].tick - this.#motions[0].over_ticks < now) {
      const line = this.#motions[0];
      const fraction = line.tick <= now ? 1 : 1 - (line.tick - now) / line.over_ticks;
      movementX += line.movementX * (fraction - this.#movedFraction);
      movementY += line.movementY * (fraction - this.#movedFraction);
      const left = document.pointerLockElement ? 0 : 1 - fraction;
      last = { ...line, clientX: line.clientX - line.movementX * left, clientY: line.clientY - line.movementY * left };
      this.#movedFraction = fraction % 1;
      if (fraction < 1) break;
      this.#motions.shift();
    }
    if (last) this.#sendMouse("move", { ...last, movementX, movementY });
  }

  /** @param {PlayLine} line */
  #sendKey(line) {
    const details = { ...line, which: line.keyCode, bubbles: true, cancelable: true, view: window };
    const target = document.activeElement ?? document;
    if (
      target.dispatchEvent(new KeyboardEvent(line.type, details)) &&
      line.type === "keydown" &&
      line.key?.length === 1
    ) {
      const character = line.key.charCodeAt(0);
      target.dispatchEvent(new KeyboardEvent("keypress", { ...details, keyCode: character, charCode: character }));
    }
  }

  /**
   * @param {string} type "move", "down", "up" or "wheel"
   * @param {PlayLine} line
   */
  #sendMouse(type, line) {
    const target = document.pointerLockElement ?? document.elementFromPoint(line.clientX, line.clientY) ?? document;
    const details = {
      ...line,
      bubbles: true,
      cancelable: true,
      view: window,
      pointerId: 1,
      pointerType: "mouse",
      isPrimary: true,
    };
    /** @param {MouseEvent} event */
    const send = (event) => {
      // The constructors keep only whole pixels, which would make a slow motion uneven.
      for (const name of ["clientX", "clientY", "movementX", "movementY"]) {
        Object.defineProperty(event, name, { value: line[name] ?? 0 });
      }
      target.dispatchEvent(event);
    };
    if (type === "wheel") {
      send(new WheelEvent(type, details));
      return;
    }
    send(new PointerEvent(`pointer${type}`, details));
    send(new MouseEvent(`mouse${type}`, details));
    if (type === "down") this.#pressed = target instanceof Element ? target : null;
    if (type === "up" && target === this.#pressed) send(new PointerEvent(line.button ? "auxclick" : "click", details));
  }

  /** @param {PlayLine} line */
  #setPad(line) {
    const isNew = !this.#pads[line.index];
    const buttons = line.buttons.map((/** @type {number} */ value) => ({
      value,
      pressed: value > 0.1,
      touched: value > 0,
    }));
    const gamepad = { ...line, buttons, connected: true, mapping: "standard", timestamp: performance.now() };
    this.#pads[line.index] = gamepad;
    if (isNew) window.dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
  }
}

const inputPlayer = new InputPlayer();
