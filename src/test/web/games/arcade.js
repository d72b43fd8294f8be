import Phaser from "phaser";
import { probe, redSquare } from "./probe.js";

function create() {
  this.textures.addCanvas("hero", redSquare());
  const player = this.physics.add.image(60, 60, "hero").setVelocity(70, 20);
  const isRounded = location.search.includes("round");
  this.cameras.main.setZoom(isRounded ? 1 : 2).startFollow(player, isRounded, 0.02, 0.02);
  this.game.events.on("postrender", () => probe(this.game.canvas));
}

new Phaser.Game({
  width: 320,
  height: 180,
  scene: { create },
  // THE ADVICE
});
