import * as ex from "excalibur";
import { probe, redSquare } from "./probe.js";

const engine = new ex.Engine({
  width: 320,
  height: 180,
  fixedUpdateFps: 30,
  suppressPlayButton: true,
  backgroundColor: ex.Color.Black,
});
const actor = new ex.Actor({ name: "hero", x: 30, y: 60, vel: ex.vec(70, 10) });
actor.graphics.use(new ex.Canvas({ width: 24, height: 24, draw: (context) => context.drawImage(redSquare(), 0, 0) }));
engine.add(actor);
engine.on("postframe", () => probe(engine.canvas));

let ticks = 0;
engine.on("postupdate", () => {
  if (++ticks === (location.search.includes("teleport") ? 45 : 1)) {
    const destination = ex.vec(30, 140);
    // THE ADVICE
  }
});
engine.start();
