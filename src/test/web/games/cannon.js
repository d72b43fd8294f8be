import * as CANNON from "cannon-es";
import * as stage from "./stage.js";

const { camera, mesh, renderer, scene } = stage;
const world = new CANNON.World();
const body = new CANNON.Body({ mass: 1, shape: new CANNON.Sphere(0.25), position: new CANNON.Vec3(-3, 0, 0) });
body.velocity.set(2, 0, 0.5);
world.addBody(body);
// THE ADVICE
