import * as stage from "./stage.js";

const { camera, mesh, renderer, scene } = stage;
// THE ADVICE
