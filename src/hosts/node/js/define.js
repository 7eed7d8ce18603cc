// Helpers for defining Node's classes and modules.
'use strict';

/**
 * Node's classes are plain functions, which older code calls on its own `this`.
 * @param {Function} type
 * @param {Function | null} parent
 * @param {Methods} methods
 * @param {Methods} [getters]
 * @returns {any}
 */
function defineClass(type, parent, methods, getters = {}) {
  if (parent) {
    Object.setPrototypeOf(type.prototype, parent.prototype);
    Object.setPrototypeOf(type, parent);
  }
  Object.assign(type.prototype, methods);
  for (const [name, get] of Object.entries(getters)) {
    Object.defineProperty(type.prototype, name, { get, configurable: true });
  }
  return type;
}

/**
 * Gives an object members that are made when they are first read.
 * @template {object} T
 * @param {T} object
 * @param {Record<string, () => unknown>} makers
 */
function defineLazily(object, makers) {
  for (const [name, make] of Object.entries(makers)) {
    /** @param {unknown} value */
    const set = (value) => {
      Object.defineProperty(object, name, { value, writable: true });
      return value;
    };
    Object.defineProperty(object, name, {
      get: () => set(make()),
      set,
      configurable: true,
      enumerable: true,
    });
  }
  return object;
}

/**
 * Makes the real members that the object lacks refuse the program.
 * @template {object} T
 * @param {string} owner a key of real-members.js @param {T} object
 */
function lacking(owner, object) {
  native.refuseMissing(object, owner, require('./real-members.js')[owner]);
  return object;
}

/** @param {string} what @returns {never} */
const unsupported = (what) => native.refuse(`The simulator does not have ${what}.`);

/** @type {Set<string>} */
const warmedUp = new Set();

/** The first use of some parts of Node takes real time. @param {string} part */
function warmUp(part) {
  if (!warmedUp.has(part)) native.coldCall();
  warmedUp.add(part);
}

/** The first request starts the thread pool, and fixes its size. */
function startPool() {
  if (!warmedUp.has('thread pool') && native.mentions('UV_THREADPOOL_SIZE')) {
    const size = native.process().env.UV_THREADPOOL_SIZE;
    if (size !== undefined) native.setPoolSize(Math.max(parseInt(size) || 1, 1));
  }
  warmUp('thread pool');
}

module.exports = { defineClass, defineLazily, lacking, startPool, unsupported, warmUp };
