// With "probe" in the address, prints where the red pixels of some frames are, by the recording's clock.

const CLOCK_START_MS = 100;
let frames = 0;

export function probe(canvas) {
  if (!location.search.includes("probe") || ++frames % 10 !== 0) return;
  const copy = Object.assign(document.createElement("canvas"), { width: canvas.width, height: canvas.height });
  const context = copy.getContext("2d", { willReadFrequently: true });
  context.drawImage(canvas, 0, 0);
  const pixels = context.getImageData(0, 0, copy.width, copy.height).data;
  let [weight, x, y] = [0, 0, 0];
  for (let pixel = 0; pixel < pixels.length / 4; pixel++) {
    const red = Math.max(0, pixels[4 * pixel] - pixels[4 * pixel + 1]);
    weight += red;
    x += red * ((pixel % copy.width) + 0.5);
    y += red * (Math.floor(pixel / copy.width) + 0.5);
  }
  if (weight > 0) console.log("probe", (performance.now() - CLOCK_START_MS) / 1000, x / weight, y / weight);
}

/** A red square with a clear edge, so that a renderer blends its sides by where they fall. */
export function redSquare() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 24, height: 24 });
  const context = canvas.getContext("2d");
  context.fillStyle = "red";
  context.fillRect(4, 4, 16, 16);
  return canvas;
}
