// Helpers for defining web interfaces.
'use strict';

/**
 * An object with a getter for each name, which loads the library that exports it.
 * @param {Record<string, string[]>} libraries the names that each path exports
 * @param {(path: string) => any} load
 */
function lazyGlobals(libraries, load) {
  /** @type {Record<string, any>} */
  const globals = Object.create(null);
  for (const [path, names] of Object.entries(libraries)) {
    for (const name of names) Object.defineProperty(globals, name, { get: () => load(path)[name] });
  }
  return globals;
}

/**
 * Gives a class its `[object Name]` tag, and refuses the real members that it lacks.
 * @param {Function} type
 * @param {string} [missing] names, separated by spaces. A browser adds the rest of Chromium's.
 */
function defineInterface(type, missing) {
  const tag = { value: type.name, configurable: true };
  Object.defineProperty(type.prototype, Symbol.toStringTag, tag);
  if (missing) native.refuseMembers(type.prototype, type.name, missing);
  if (native.host === 'browser') native.guardMembers(type.prototype, type.name);
}

/**
 * Marks an error's message as the host's wording, which a learner need not know.
 * @template {{message: string}} E
 * @param {E} error
 */
function hostError(error) {
  native.markMessage(error.message);
  return error;
}

/** @param {string} message */
const typeError = (message) => hostError(new TypeError(message));

/** @param {string} message @param {string} name @returns {Error} */
const domError = (message, name) =>
  hostError(new (require('./dom-exception.js').DOMException)(message, name));

/**
 * Chromium starts a message by naming the method that failed; Node does not.
 * @param {string} method @param {string} owner @param {string} message
 */
const failure = (method, owner, message) =>
  native.host === 'node' ? message : `Failed to execute '${method}' on '${owner}': ${message}`;

module.exports = { lazyGlobals, defineInterface, hostError, typeError, domError, failure };
