// Ways to get hold of a library that has no global name, as in a minified bundle.

/**
 * Tells of each object whose constructor assigns a property, once that constructor has finished. Minifiers keep the names
 * of properties. Other classes may use the same name, so the caller must check the object's shape.
 * @param {string} property
 * @param {(object: Foreign) => void} found
 */
function trap(property, found) {
  Object.defineProperty(Object.prototype, property, {
    configurable: true,
    get: () => undefined,
    set(value) {
      if (
        Reflect.defineProperty(Object(this), property, { value, writable: true, enumerable: true, configurable: true })
      ) {
        queueMicrotask(() => found(this));
      }
    },
  });
}

/**
 * Calls a function after each call of an object's method, with what `before` made of the arguments.
 * @template T
 * @param {Foreign} object
 * @param {string} method
 * @param {(...parts: Foreign[]) => T} before
 * @param {(seen: T) => void} after
 */
function around(object, method, before, after) {
  const original = object[method];
  object[method] = (/** @type {Foreign[]} */ ...parts) => {
    const seen = before(...parts);
    const result = original.apply(object, parts);
    after(seen);
    return result;
  };
}
