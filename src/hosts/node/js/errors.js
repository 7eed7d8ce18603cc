// Node's errors, which carry a code.
'use strict';

/** @param {unknown} value @param {number} depth */
const show = (value, depth) => native.inspect(value, depth, 2 ** 30, 100, 3, false);

/**
 * @param {ErrorConstructor} Type @param {string} code @param {string} message
 * @returns {Error & {code: string}}
 */
function coded(Type, code, message) {
  native.markMessage(message);
  return Object.assign(new Type(message), { code });
}

/** @param {any} value */
function describeReceived(value) {
  if (value === null || value === undefined) return `${value}`;
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value === 'object') {
    return value.constructor?.name ? `an instance of ${value.constructor.name}` : show(value, -1);
  }
  const isLong = typeof value === 'string' && value.length > 28;
  return `type ${typeof value} (${show(isLong ? `${value.slice(0, 25)}...` : value, 0)})`;
}

/** @param {string} name @param {string} expected as "of type string" @param {unknown} value */
function invalidType(name, expected, value) {
  const message = `The "${name}" argument must be ${expected}. Received ${describeReceived(value)}`;
  return coded(TypeError, 'ERR_INVALID_ARG_TYPE', message);
}

/** @param {unknown} value @returns {asserts value is Callback} */
function checkFunction(value, name = 'callback') {
  if (typeof value !== 'function') throw invalidType(name, 'of type function', value);
}

/** What Node throws for an unhandled rejection. @param {any} reason */
function fromRejection(reason) {
  if (typeof reason === 'object' && reason && Object.hasOwn(reason, 'stack')) return reason;
  const text =
    typeof reason === 'object' && reason
      ? `#<${reason.constructor?.name ?? 'Object'}>`
      : String(reason);
  const error = coded(
    Error,
    'ERR_UNHANDLED_REJECTION',
    'This error originated either by throwing inside of an async function without a catch block, ' +
      'or by rejecting a promise which was not handled with .catch(). ' +
      `The promise rejected with the reason "${text}".`,
  );
  return Object.assign(error, { name: 'UnhandledPromiseRejection' });
}

class AbortError extends Error {
  /** @param {{reason: unknown}} [signal] */
  constructor(signal) {
    super('The operation was aborted', signal && { cause: signal.reason });
    native.markMessage(this.message);
    this.code = 'ABORT_ERR';
    this.name = 'AbortError';
  }
}

module.exports = { AbortError, checkFunction, coded, fromRejection, invalidType, show };
