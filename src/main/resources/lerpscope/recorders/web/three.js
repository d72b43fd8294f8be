// three.js. Its ticks come from a physics library, which bodies.js watches.

function watchForThree() {
  const known = new WeakSet();
  /** @param {Foreign} renderer */
  const found = (renderer) => {
    if (known.has(renderer) || typeof renderer.render !== "function" || !renderer.domElement) return;
    known.add(renderer);
    recording.engine = "three";
    recordThreeRenderer(renderer);
  };
  const devtools = new EventTarget();
  devtools.addEventListener("observe", (event) =>
    queueMicrotask(() => found(/** @type {CustomEvent} */ (event).detail)),
  );
  /** @type {Foreign} */ (window).__THREE_DEVTOOLS__ = devtools;
  // Releases before r107 do not announce themselves.
  trap("autoClearStencil", found);
}

/** @param {Foreign} renderer */
function recordThreeRenderer(renderer) {
  let bestRank = 0;
  around(
    renderer,
    "render",
    (scene, camera) => ({ scene, camera }),
    ({ scene, camera }) => {
      // Of a frame's passes the game is the largest scene. A minimap has it too, through a camera without perspective.
      const rank = scene.children.length + (camera.fov ? 0.5 : 0);
      if (scene.children.length === 0 || (recording.viewedAt === clock.now && rank < bestRank)) return;
      bestRank = rank;
      const view = recording.newView();
      view.camera = threePose(camera.matrixWorld.elements);
      const projection = camera.projectionMatrix.clone();
      const clipFromWorld = (projection.multiplyMatrices ?? projection.multiply).call(
        projection,
        camera.projectionMatrix,
        camera.matrixWorldInverse,
      ).elements;
      addThreeObjects(view, scene.children, { camera, clipFromWorld, screen: renderer.domElement }, true, null);
    },
  );
}

/** @typedef {{ camera: Foreign, clipFromWorld: number[], screen: HTMLCanvasElement }} ThreeEye */

/**
 * @param {View} view
 * @param {Foreign[]} objects
 * @param {ThreeEye} eye
 * @param {boolean} isShown
 * @param {Actor | null} parent
 */
function addThreeObjects(view, objects, eye, isShown, parent) {
  for (const object of objects) {
    // What hangs on the camera stays put on the screen, and bones are animation.
    if (object === eye.camera || object.isBone) continue;
    const actor = actorOf(object);
    const local = object.matrix.elements;
    const isAMover = actor.isAMoverAt(local[12], local[13], local[14], local[1] + 2 * local[2] + 3 * local[6]);
    if (isAMover && !actor.name && !actor.isLeftOut) {
      actor.isLeftOut = !showsAnything(object, eye.camera);
      if (!actor.isLeftOut) actor.takeName(threeName(object));
    }
    if (actor.name) {
      const drawn = threePose(object.matrixWorld.elements);
      const body = parent ? null : bodyOf(actor, drawn);
      const pixel = isShown && object.visible ? threePixel(object, drawn, eye) : null;
      view.add(
        actor,
        drawn,
        pixel,
        body && ticks.areOf(body.world) ? body.pose() : null,
        body?.library ?? "no-body",
        parent,
      );
    }
    if (object.isInstancedMesh && object.instanceMatrix.version > 2) recording.tellOfUnseen("an InstancedMesh");
    if (object.children.length)
      addThreeObjects(view, object.children, eye, isShown && object.visible, actor.name ? actor : parent);
  }
}

/**
 * A first-person body shows its motion through the camera that it carries.
 * @param {Foreign} object
 * @param {Foreign} camera
 * @returns {boolean}
 */
function showsAnything(object, camera) {
  return (
    Boolean(object.geometry) ||
    object === camera ||
    object.children.some((/** @type {Foreign} */ child) => showsAnything(child, camera))
  );
}

/** @param {Foreign} object */
function threeName(object) {
  return (
    object.name ||
    ownClassName(object, /^(\w*Mesh|Group|Object3D|Sprite|Points|Line\w*|Scene)$/) ||
    object.geometry?.type?.replace(/(Buffer)?Geometry$/, "") ||
    object.type ||
    "Object"
  );
}

/**
 * @param {Foreign} object
 * @param {Pose} at
 * @param {ThreeEye} eye
 * @returns {Point | null}
 */
function threePixel(object, at, { camera, clipFromWorld: clip, screen }) {
  if (camera.parent === object || camera.parent?.parent === object) return { x: Number.NaN, y: Number.NaN };
  const z = at.z ?? 0;
  const depth = clip[3] * at.x + clip[7] * at.y + clip[11] * z + clip[15];
  const across = (clip[0] * at.x + clip[4] * at.y + clip[8] * z + clip[12]) / depth;
  const up = (clip[1] * at.x + clip[5] * at.y + clip[9] * z + clip[13]) / depth;
  const radius = (object.geometry?.boundingSphere?.radius ?? 0) * Math.abs(object.scale.x);
  const reach = ((radius * camera.projectionMatrix.elements[5]) / depth) * screen.height;
  const pixel = { x: ((across + 1) / 2) * screen.width, y: ((1 - up) / 2) * screen.height };
  return depth > 0 ? ifOnScreen(pixel, reach || screen.height / 4, screen) : null;
}

/**
 * @param {number[]} matrix by columns
 * @returns {Pose}
 */
function threePose(matrix) {
  const scaleX = Math.sqrt(matrix[0] ** 2 + matrix[1] ** 2 + matrix[2] ** 2) || 1;
  const scaleY = Math.sqrt(matrix[4] ** 2 + matrix[5] ** 2 + matrix[6] ** 2) || 1;
  const scaleZ = Math.sqrt(matrix[8] ** 2 + matrix[9] ** 2 + matrix[10] ** 2) || 1;
  const xx = matrix[0] / scaleX;
  const xy = matrix[1] / scaleX;
  const xz = matrix[2] / scaleX;
  const yx = matrix[4] / scaleY;
  const yy = matrix[5] / scaleY;
  const yz = matrix[6] / scaleY;
  const zx = matrix[8] / scaleZ;
  const zy = matrix[9] / scaleZ;
  const zz = matrix[10] / scaleZ;
  // Each of these is the quaternion times one of its parts. The one for the largest part is the most exact.
  let turn = { x: yz - zy, y: zx - xz, z: xy - yx, w: 1 + xx + yy + zz };
  if (xx + yy + zz <= 0) {
    if (xx >= yy && xx >= zz) turn = { x: 1 + xx - yy - zz, y: xy + yx, z: zx + xz, w: yz - zy };
    else if (yy >= zz) turn = { x: xy + yx, y: 1 - xx + yy - zz, z: yz + zy, w: zx - xz };
    else turn = { x: zx + xz, y: yz + zy, z: 1 - xx - yy + zz, w: xy - yx };
  }
  const length = Math.sqrt(turn.x ** 2 + turn.y ** 2 + turn.z ** 2 + turn.w ** 2);
  return {
    x: matrix[12],
    y: matrix[13],
    z: matrix[14],
    turn: { x: turn.x / length, y: turn.y / length, z: turn.z / length, w: turn.w / length },
  };
}
