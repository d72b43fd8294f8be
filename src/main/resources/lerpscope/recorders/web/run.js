// Sets the recorder up, and runs the frames that Lerpscope asks for.

class Run {
  /** A machine that cannot keep up plays in slow motion. */
  static MOST_CATCH_UP_MS = 100;

  #driftWatch = new DriftWatch();
  #hasBegun = false;
  #owedMs = 0;
  #steppedAt = realNow();

  /**
   * Lerpscope counts the frames, so that they go on when the game loads another page.
   * @param {number} firstFrame
   * @param {number} endFrame
   */
  async step(firstFrame, endFrame) {
    if (!this.#hasBegun) this.#begin(firstFrame);
    const until = Math.min(endFrame, firstFrame + (await this.#framesDue()));
    for (let frame = firstFrame; frame < until; frame++) {
      await clock.runTimersUntil((frame + 1) * FRAME_MS);
      inputPlayer.deliverUntil(clock.now);
      await clock.runFrameCallbacks();
      recording.endFrame(frame);
      inputSaver.endFrame();
      this.#driftWatch.endFrame();
    }
    return {
      frame: until,
      frames: recording.takeFrames(),
      input: inputSaver.takeText(),
      engine: recording.engine,
      drewAt: recording.viewedAt,
      drift: this.#driftWatch.drift,
      window: [innerWidth, innerHeight],
    };
  }

  /** @param {number} frame */
  #begin(frame) {
    this.#hasBegun = true;
    clock.now = frame * FRAME_MS;
    for (const line of settings.play.filter((each) => each.type && each.tick >= clock.now)) {
      inputPlayer.add(line);
      inputSaver.add(line);
    }
  }

  async #framesDue() {
    // Images and sounds are decoded in real time, so a game that has not begun is not hurried.
    if (!settings.hasWindow && !settings.isInRealTime && recording.hasActors) return 1;
    await new Promise((resolve) => (settings.hasWindow ? realRequestFrame(resolve) : realSetTimeout(resolve, 1)));
    const passed = Math.min(Run.MOST_CATCH_UP_MS, realNow() - this.#steppedAt);
    this.#steppedAt = realNow();
    if (document.readyState === "loading") return 0;
    inputSaver.realFrameMs = passed;
    const frames = Math.floor((this.#owedMs + passed) / FRAME_MS);
    this.#owedMs += passed - frames * FRAME_MS;
    return frames;
  }
}

/** Nobody sees a headless run, and without a GPU its drawing would take most of its time. */
function skipDrawCalls() {
  const methods = [
    "clear",
    "drawArrays",
    "drawElements",
    "drawArraysInstanced",
    "drawElementsInstanced",
    "blitFramebuffer",
  ];
  for (const context of /** @type {Foreign[]} */ ([
    WebGLRenderingContext.prototype,
    WebGL2RenderingContext.prototype,
  ])) {
    for (const method of methods.filter((name) => name in context)) context[method] = () => {};
  }
}

// A frame within the page would have a clock that nothing runs.
if (window === window.top) {
  clock.install();
  seedRandomNumbers();
  offerCalls();
  watchForPhaser();
  watchForThree();
  watchForPhysics();
  watchForPixi();
  watchForExcalibur();
  if (settings.hasWindow && settings.play.length === 0) inputSaver.listen();
  else inputPlayer.standInForDevices();
  if (!settings.hasWindow && !settings.isInRealTime) skipDrawCalls();
  Object.defineProperty(window, "__lerpscopeRun", { value: new Run() });
}
