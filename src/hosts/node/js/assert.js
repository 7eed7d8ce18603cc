// The `assert` module, without the wording of its failures.
'use strict';

const { lacking, unsupported } = require('./define.js');

/** @param {any} value @returns {any} */
function comparable(value) {
  if (value instanceof Error) return { ...value, name: value.name, message: value.message };
  if (value instanceof Date || value instanceof RegExp)
    return { ...value, text: JSON.stringify(value) + value };
  if (Array.isArray(value)) return { ...value, length: value.length };
  if (/^\[object (Object|\w+Array)\]$/.test(Object.prototype.toString.call(value))) return value;
  return unsupported(`deep comparison of a ${value.constructor?.name}`);
}

/** @param {any} a @param {any} b @returns {boolean} */
function isDeepStrictEqual(a, b) {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
  const [left, right] = [comparable(a), comparable(b)];
  const keys = Object.keys(left);
  return (
    keys.length === Object.keys(right).length &&
    keys.every((key) => Object.hasOwn(right, key) && isDeepStrictEqual(left[key], right[key]))
  );
}

class AssertionError extends Error {
  code = 'ERR_ASSERTION';
  name = 'AssertionError';
}

/** @param {unknown} holds @param {string | Error} [message] */
function ok(holds, message) {
  if (holds) return;
  if (message instanceof Error) throw message;
  const error = new AssertionError(message ?? 'The assertion failed');
  if (message === undefined) {
    Object.defineProperty(error, 'message', {
      get: () => unsupported("the wording of a failed assertion's message"),
    });
  }
  throw error;
}

/** @param {(a: any, b: any) => boolean} test @returns {Callback} */
const asserting = (test) => (actual, expected, message) =>
  // Node adds a comparison to a message that is only text.
  ok(test(actual, expected), message instanceof Error ? message : undefined);

const common = {
  AssertionError,
  ok,
  fail: (message = 'Failed') => ok(false, message),
  /** @param {unknown} error */
  ifError(error) {
    if (error !== null && error !== undefined) unsupported('a failing `assert.ifError`');
  },
  strictEqual: asserting(Object.is),
  notStrictEqual: asserting((a, b) => !Object.is(a, b)),
  deepStrictEqual: asserting(isDeepStrictEqual),
  notDeepStrictEqual: asserting((a, b) => !isDeepStrictEqual(a, b)),
};

/** @param {object} members */
const makeModule = (members) => lacking('assert', Object.assign(ok.bind(null), common, members));

const strict = makeModule({
  equal: common.strictEqual,
  notEqual: common.notStrictEqual,
  deepEqual: common.deepStrictEqual,
});
const looselyEqual = (/** @type {any} */ a, /** @type {any} */ b) => a == b || Object.is(a, b);
const assert = makeModule({
  strict,
  equal: asserting(looselyEqual),
  notEqual: asserting((a, b) => !looselyEqual(a, b)),
});

module.exports = { assert, strict, isDeepStrictEqual };
