// The `util` module.
'use strict';

const { defineLazily, lacking } = require('./define.js');
const { checkFunction, coded } = require('./errors.js');

const custom = Symbol.for('nodejs.util.promisify.custom');

/** Gives a wrapper the properties of what it wraps. @param {Function} wrapper @param {Function} original @param {object} [changed] */
const resembling = (wrapper, original, changed) =>
  Object.defineProperties(wrapper, { ...Object.getOwnPropertyDescriptors(original), ...changed });

for (const name of /** @type {const} */ (['setTimeout', 'setImmediate'])) {
  const get = () => require('./timers.js').promises[name];
  Object.defineProperty(native.timers[name], custom, { get });
}

/** @param {any} original */
function promisify(original) {
  checkFunction(original, 'original');
  if (custom in original) return original[custom];
  /** @this {unknown} @param {unknown[]} values */
  function promisified(...values) {
    const { promise, resolve, reject } = native.promise('util.promisify');
    /** @type {Callback} */
    const callback = (error, value) => (error ? reject(error) : resolve(value));
    try {
      Reflect.apply(original, this, [...values, callback]);
    } catch (error) {
      reject(error);
    }
    return promise;
  }
  return resembling(promisified, original, { [custom]: { value: promisified } });
}
promisify.custom = custom;

/** @param {unknown} reason */
const falsyRejection = (reason) =>
  Object.assign(
    coded(Error, 'ERR_FALSY_VALUE_REJECTION', 'Promise was rejected with falsy value'),
    { reason },
  );

/** @param {Callback} original */
function callbackify(original) {
  checkFunction(original, 'original');
  /** @this {unknown} @param {any[]} values */
  function callbackified(...values) {
    checkFunction(values.at(-1), 'last argument');
    const callback = values.pop().bind(this);
    Reflect.apply(original, this, values).then(
      (/** @type {unknown} */ value) => native.tick('util.callbackify', callback, null, value),
      (/** @type {unknown} */ reason) =>
        native.tick('util.callbackify', callback, reason || falsyRejection(reason)),
    );
  }
  return resembling(callbackified, original, {
    name: { value: `${original.name}Callbackified` },
    length: { value: original.length + 1 },
  });
}

/** @param {Function} type @param {Function} parent */
function inherits(type, parent) {
  Object.defineProperty(type, 'super_', { value: parent, writable: true, configurable: true });
  Object.setPrototypeOf(type.prototype, parent.prototype);
}

/** @param {unknown} value */
const tagOf = (value) => Object.prototype.toString.call(value);

const types = lacking('util.types', {
  // What only inherits from Promise has no state to print.
  isPromise: (/** @type {unknown} */ value) =>
    value instanceof Promise && native.inspect(value, 0, 80, 0, 3, false) !== 'Promise {}',
  isAsyncFunction: (/** @type {unknown} */ value) =>
    /^\[object Async(Generator)?Function/.test(tagOf(value)),
  isGeneratorFunction: (/** @type {unknown} */ value) =>
    tagOf(value).endsWith('GeneratorFunction]'),
});

const util = defineLazily(
  { promisify, callbackify, inherits, types, format: native.format },
  {
    inspect: () => require('../../../runtime/js/console.js').inspect,
    isDeepStrictEqual: () => require('./assert.js').isDeepStrictEqual,
    TextEncoder: () => require('./globals.js').load('TextEncoder'),
    TextDecoder: () => require('./globals.js').load('TextDecoder'),
  },
);
module.exports = lacking('util', util);
