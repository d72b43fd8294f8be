import Phaser from "phaser";
import { probe, redSquare } from "./probe.js";

function create() {
  this.textures.addCanvas("hero", redSquare());
  this.matter.add.image(20, 60, "hero", null, { frictionAir: 0 }).setVelocity(1.3, 0.3);
  this.game.events.on("postrender", () => probe(this.game.canvas));
  // THE ADVICE
}

new Phaser.Game({
  width: 320,
  height: 180,
  physics: { default: "matter", matter: { gravity: { y: 0 } } },
  scene: { create },
});
