import { Application, Container, Sprite, Texture, UPDATE_PRIORITY } from "pixi.js";
import { probe, redSquare } from "./probe.js";

const size = { width: 640, height: 180 };
const app = "init" in Application.prototype ? new Application() : new Application(size);
if (app.init) await app.init({ ...size, preference: "webgl" });
const canvas = app.canvas ?? app.view;
document.body.append(canvas);

// The world scrolls slowly, as under a camera.
const world = app.stage.addChild(new Container());
Object.assign(world.addChild(new Sprite(Texture.WHITE)), { width: 2000, height: 10 });
const sprite = world.addChild(new Sprite(Texture.from(redSquare())));
sprite.anchor.set(0.5);
sprite.position.set(30, 90);
sprite[app.init ? "label" : "name"] = "hero";
app.ticker.add(() => {
  world.x -= 0.04 * app.ticker.deltaMS;
});
app.ticker.add(() => probe(canvas), null, UPDATE_PRIORITY.UTILITY);

const TICK_MS = 50;
const simulate = (x) => x + 8;
// THE ADVICE
