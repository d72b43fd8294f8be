// A virtual clock, which gives the page any frame rate. Time passes only when a frame is run.

const realNow = performance.now.bind(performance);
const realSetTimeout = window.setTimeout.bind(window);
const realRequestFrame = window.requestAnimationFrame.bind(window);

const FRAME_MS = 1000 / settings.fps;

/** A page's clock is never 0 by its first frame, and some games take 0 for "not started". */
const START_MS = 100;

class VirtualClock {
  /** From this many readings in one frame on, the game is waiting for time to pass. */
  static READINGS_OF_A_WAIT = 100000;
  static LEAST_NESTED_DELAY_MS = 4;

  /** Since the run began. */
  now = 0;

  #readings = 0;
  #lastId = 0;
  #isInTimer = false;
  /** @type {Map<number, FrameRequestCallback>} */
  #frameCallbacks = new Map();
  /** @type {Map<number, { due: number, every: number | null, run: () => void }>} */
  #timers = new Map();

  install() {
    const page = /** @type {Foreign} */ (window);
    const dateNow = () => settings.startDate + Math.floor(this.#read());
    performance.now = () => this.#read();
    page.Date = new Proxy(Date, {
      construct: (target, parts, subclass) => Reflect.construct(target, parts.length ? parts : [dateNow()], subclass),
    });
    Date.now = dateNow;
    page.requestAnimationFrame = page.webkitRequestAnimationFrame = (/** @type {FrameRequestCallback} */ callback) => {
      this.#frameCallbacks.set(++this.#lastId, callback);
      return this.#lastId;
    };
    page.cancelAnimationFrame = page.webkitCancelAnimationFrame = (/** @type {number} */ id) =>
      this.#frameCallbacks.delete(id);
    page.setTimeout = this.#addTimer.bind(this, false);
    page.setInterval = this.#addTimer.bind(this, true);
    page.clearTimeout = page.clearInterval = (/** @type {number} */ id) => this.#timers.delete(id);
  }

  /** @param {number} time */
  async runTimersUntil(time) {
    for (let next = this.#nextTimer(time); next; next = this.#nextTimer(time)) {
      const [id, timer] = next;
      this.now = Math.max(this.now, timer.due);
      if (timer.every === null) this.#timers.delete(id);
      else timer.due = this.now + timer.every;
      this.#isInTimer = true;
      await runAsATask(timer.run);
      this.#isInTimer = false;
    }
    this.now = time;
    this.#readings = 0;
  }

  async runFrameCallbacks() {
    for (const [id, callback] of [...this.#frameCallbacks]) {
      if (this.#frameCallbacks.delete(id)) await runAsATask(() => callback(START_MS + this.now));
    }
  }

  #read() {
    return START_MS + this.now + Math.max(0, ++this.#readings - VirtualClock.READINGS_OF_A_WAIT) / 1000;
  }

  /**
   * @param {boolean} repeats
   * @param {TimerHandler} handler
   * @param {unknown} delay
   * @param {unknown[]} parts
   */
  #addTimer(repeats, handler, delay, ...parts) {
    // As in a browser, a delay is whole milliseconds, and a chain of timers cannot hold time still.
    const least = repeats || this.#isInTimer ? VirtualClock.LEAST_NESTED_DELAY_MS : 0;
    const millis = Math.max(least, Math.trunc(Number(delay)) || 0);
    const callback = typeof handler === "string" ? new Function(handler) : handler;
    const run = () => callback.apply(window, parts);
    this.#timers.set(++this.#lastId, { due: this.now + millis, every: repeats ? millis : null, run });
    return this.#lastId;
  }

  /** @param {number} time */
  #nextTimer(time) {
    let next;
    for (const entry of this.#timers) {
      if (entry[1].due <= time && (!next || entry[1].due < next[1].due)) next = entry;
    }
    return next;
  }
}

const taskChannel = new MessageChannel();

/**
 * An error is reported as the page's own, and promises that the callback has resolved run on before the next one.
 * @param {() => void} callback
 * @returns {Promise<unknown>}
 */
function runAsATask(callback) {
  return new Promise((done) => {
    taskChannel.port1.onmessage = () => {
      taskChannel.port1.onmessage = done;
      taskChannel.port2.postMessage(null);
      callback();
    };
    taskChannel.port2.postMessage(null);
  });
}

const clock = new VirtualClock();

/** Each tenth of a second has its own sequence, so numbers that are drawn on each frame do not shift the later ones. */
function seedRandomNumbers() {
  let period = -1;
  let state = 0;
  Math.random = () => {
    if (period !== Math.floor(clock.now / 100)) {
      period = Math.floor(clock.now / 100);
      state = scramble(settings.seed ^ scramble(period + 1));
    }
    state = (state + 0x9e3779b9) | 0;
    return (scramble(state) >>> 0) / 2 ** 32;
  };
}

/** @param {number} bits */
function scramble(bits) {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
