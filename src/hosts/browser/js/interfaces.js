// Gives an interface all that Chromium's has: what the simulator lacks is refused by name.
'use strict';

const { defineInterface } = require('../../../runtime/js/members.js');
const { members } = require('./real-members.js');

/** @param {string} name */
const isHandler = (name) => /^on[a-z]+$/.test(name);

/**
 * Adds the real handlers that the program may name, and returns the other such members that the object lacks.
 * @param {object} object @param {string} real names, separated by spaces
 */
function addHandlers(object, real) {
  const isWindow = object === globalThis; // where `in` would load a global
  const missing = native.mayNameAmong(real).filter((name) => !(isWindow ? Object.hasOwn(object, name) : name in object));
  const types = missing.filter(isHandler).map((name) => name.slice('on'.length));
  if (types.length > 0) require('../../../runtime/js/event-target.js').defineEventHandlers(object, types);
  return missing.filter((name) => !isHandler(name));
}

/** Call it once the object has its simulated members. @param {object} object @param {string} owner */
function completeMembers(object, owner, real = members[owner]) {
  native.refuseMembers(object, owner, addHandlers(object, real).join(' '));
}

/**
 * The same for a class whose constructor assigns its fields, so only reading is refused.
 * @param {object} prototype @param {string} owner
 */
function guardMembers(prototype, owner) {
  for (const name of addHandlers(prototype, members[owner] ?? '')) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get: () => native.refuse(`The simulator does not have \`${owner}.${name}\`.`),
      set(value) { Object.defineProperty(this, name, { value, writable: true, enumerable: true, configurable: true }); },
    });
  }
}

/** @param {Function[]} types each after its base */
function defineDomInterfaces(...types) {
  for (const type of types) {
    completeMembers(type.prototype, type.name);
    defineInterface(type);
  }
}

module.exports = {
  completeMembers, defineDomInterfaces, guardMembers,
  completePerformance: (/** @type {object} */ performance) => (completeMembers(performance, 'Performance'), performance),
};
