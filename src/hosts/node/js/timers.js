// The `timers` and `timers/promises` modules.
'use strict';

const { lacking } = require('./define.js');
const { AbortError, invalidType } = require('./errors.js');

const { timers: plain } = native;

/**
 * @param {string} api @param {any} options
 * @param {(resolve: Callback) => NodeTimer} set @param {(timer: NodeTimer) => void} clear
 */
function promiseTimer(api, { signal, ref = true } = {}, set, clear) {
  if (signal?.aborted) return Promise.reject(new AbortError(signal));
  const { promise, resolve, reject } = native.promise(api);
  const timer = set(resolve);
  if (!ref) timer.unref();
  if (!signal) return promise;
  const cancel = () => {
    clear(timer);
    reject(new AbortError(signal));
  };
  signal.addEventListener('abort', cancel);
  // Node's cleanup goes through `finally` and back into a plain promise, which takes ticks.
  const cleaned = promise.then().finally(() => signal.removeEventListener('abort', cancel));
  return new Promise((settle, fail) => cleaned.then(settle, fail));
}

/** @param {number} [delay] @param {unknown} [value] @param {object} [options] */
function setTimeout(delay, value, options) {
  if (delay !== undefined && typeof delay !== 'number')
    return Promise.reject(invalidType('delay', 'of type number', delay));
  const set = (/** @type {Callback} */ resolve) => plain.setTimeout(resolve, delay, value);
  return promiseTimer('timers.setTimeout', options, set, plain.clearTimeout);
}

/** @param {unknown} [value] @param {object} [options] */
function setImmediate(value, options) {
  const set = (/** @type {Callback} */ resolve) => plain.setImmediate(resolve, value);
  return promiseTimer('timers.setImmediate', options, set, plain.clearImmediate);
}

/** @param {number} [delay] @param {unknown} [value] @param {any} [options] */
async function* setInterval(delay, value, { signal, ref = true } = {}) {
  if (signal?.aborted) throw new AbortError(signal);
  let beats = 0;
  /** @type {Callback | undefined} */
  let wake;
  /** @param {() => unknown} outcome */
  const wakeWith = (outcome) => {
    wake?.(outcome());
    wake = undefined;
  };
  const timer = plain.setInterval(() => {
    beats++;
    wakeWith(() => undefined);
  }, delay);
  if (!ref) timer.unref();
  const cancel = () => {
    plain.clearInterval(timer);
    wakeWith(() => Promise.reject(new AbortError(signal)));
  };
  signal?.addEventListener('abort', cancel);
  try {
    while (!signal?.aborted) {
      if (beats === 0) await new Promise((resolve) => (wake = resolve));
      for (; beats > 0; beats--) yield value;
    }
    throw new AbortError(signal);
  } finally {
    plain.clearInterval(timer);
    signal?.removeEventListener('abort', cancel);
  }
}

const scheduler = {
  /** @param {number} delay @param {object} [options] */
  wait: (delay, options) => setTimeout(delay, undefined, options),
  yield: () => setImmediate(),
};

const promises = { setTimeout, setImmediate, setInterval, scheduler };
const timers = lacking('timers', Object.defineProperties({ promises }, Object.getOwnPropertyDescriptors(plain)));
module.exports = { promises, timers };
