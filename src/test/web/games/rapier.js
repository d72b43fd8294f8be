import RAPIER from "@dimforge/rapier3d-compat";
import * as three from "three";
import * as stage from "./stage.js";

await RAPIER.init();
const THREE = three;
const { camera, mesh, renderer, scene } = stage;
const world = new RAPIER.World({ x: 0, y: 0, z: 0 });
const body = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(-3, 0, 0).setLinvel(1.5, 0, 0.5));
world.createCollider(RAPIER.ColliderDesc.ball(0.25), body);
// THE ADVICE
