import * as THREE from "three";
import { probe } from "./probe.js";

export const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.setSize(320, 180);
document.body.append(renderer.domElement);

export const camera = new THREE.PerspectiveCamera(40, 320 / 180);
camera.position.set(0, 2, 9);
camera.lookAt(0, 0, 0);

export const mesh = new THREE.Mesh(new THREE.SphereGeometry(0.25), new THREE.MeshBasicMaterial({ color: "red" }));
mesh.name = "hero";
mesh.position.x = -3;

export const scene = new THREE.Scene().add(mesh);
scene.onAfterRender = () => probe(renderer.domElement);
