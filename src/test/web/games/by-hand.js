// A canvas game with its own loop at 20 ticks a second, which walks while the right arrow is held.

const TICK_MS = 50;
const flags = new URLSearchParams(location.search);
let [previous, current, accumulator, timer, last] = [20, 20, 0, 0, undefined];
let isWalking = !flags.has("waits");
addEventListener("keydown", (event) => {
  isWalking ||= event.code === "ArrowRight";
});

function frame(time) {
  const passed = time - (last ?? time);
  last = time;
  if (time > 1500 && flags.has("throws")) throw new Error("Out of mana");
  while (time > 1500 && flags.has("hangs"));
  for (accumulator += passed; accumulator >= TICK_MS; accumulator -= TICK_MS) {
    previous = current;
    current += isWalking ? (flags.has("slowed") ? 5 : 12.5) : 0;
    timer = 0;
    globalThis.lerpscope?.tick();
    globalThis.lerpscope?.simulated("hero", { x: current, y: 50 });
  }
  timer += passed;
  const alpha = Math.min(1, (flags.has("timer") ? timer : accumulator) / TICK_MS);
  globalThis.lerpscope?.drawn("hero", { x: previous + (current - previous) * alpha, y: 50 });
  requestAnimationFrame(frame);
}

if (!flags.has("silent")) requestAnimationFrame(frame);
