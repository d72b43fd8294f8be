// The little arithmetic that the libraries' adapters share.

/**
 * @param {Affine} matrix
 * @param {number} x
 * @param {number} y
 * @returns {Point}
 */
function transformed(matrix, x, y) {
  return { x: matrix.a * x + matrix.c * y + matrix.tx, y: matrix.b * x + matrix.d * y + matrix.ty };
}

/**
 * @param {Affine} matrix
 * @param {number} x
 * @param {number} y
 * @returns {Point}
 */
function untransformed(matrix, x, y) {
  const determinant = matrix.a * matrix.d - matrix.b * matrix.c;
  const right = x - matrix.tx;
  const down = y - matrix.ty;
  return {
    x: (matrix.d * right - matrix.c * down) / determinant,
    y: (matrix.a * down - matrix.b * right) / determinant,
  };
}

/**
 * It is read from the y axis, so that a sprite which flips to face the other way does not seem to turn.
 * @param {Affine} matrix
 */
function angleOf(matrix) {
  return Math.atan2(-matrix.c, matrix.d);
}

/**
 * @param {Point} pixel
 * @param {number} reach how far from that the object draws
 * @param {{ width: number, height: number }} screen
 * @returns {Point | null}
 */
function ifOnScreen(pixel, reach, screen) {
  const isOn =
    pixel.x > -reach && pixel.y > -reach && pixel.x < screen.width + reach && pixel.y < screen.height + reach;
  return isOn ? pixel : null;
}

/**
 * @param {Point} one
 * @param {Point} other
 */
function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y, (one.z ?? 0) - (other.z ?? 0));
}

/** @param {string} path */
function fileStem(path) {
  return path.startsWith("data:") || path.startsWith("blob:") ? "" : path.replace(/^.*\/|[.?].*$/g, "");
}
