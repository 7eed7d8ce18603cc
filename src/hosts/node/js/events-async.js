// events.once and events.on, which turn events into promises.
'use strict';

const { AbortError } = require('./errors.js');
const { allowOnly } = require('./options.js');

/**
 * Listens to an emitter or an EventTarget, and returns the function that stops.
 * @param {any} source @param {string} type @param {Callback} listener
 */
function listen(source, type, listener) {
  const isEmitter = typeof source.on === 'function';
  source[isEmitter ? 'on' : 'addEventListener'](type, listener);
  return () => source[isEmitter ? 'removeListener' : 'removeEventListener'](type, listener);
}

/**
 * Listens to an event and to what cuts the wait for it short. Returns the function that stops.
 * @param {any} source @param {string} type @param {any} signal
 * @param {(values: unknown[]) => void} hear @param {(error: unknown) => void} fail
 */
function subscribe(source, type, signal, hear, fail) {
  if (signal?.aborted) throw new AbortError(signal);
  const stops = [listen(source, type, (...values) => hear(values))];
  if (type !== 'error' && typeof source.on === 'function')
    stops.push(listen(source, 'error', fail));
  if (signal) stops.push(listen(signal, 'abort', () => fail(new AbortError(signal))));
  return () => stops.forEach((stop) => stop());
}

/** Being async, it adopts the inner promise, as Node's does.
 * @param {any} source @param {string} type @param {any} [options] */
async function once(source, type, options) {
  const { promise, resolve, reject } = native.promise('events.once');
  /** @param {(outcome: any) => void} settle */
  const finishWith = (settle) => (/** @type {unknown} */ outcome) => {
    stop();
    settle(outcome);
  };
  const stop = subscribe(source, type, options?.signal, finishWith(resolve), finishWith(reject));
  return promise;
}

/** @param {any} source @param {string} type @param {any} [options] */
function on(source, type, options) {
  allowOnly('events.on', options, 'signal close');
  /** @type {unknown[][]} */
  const unread = [];
  /** @type {ReturnType<Native['promise']>[]} */
  const readers = [];
  /** @type {unknown[]} */
  const failures = [];
  let isOpen = true;
  const DONE = { value: undefined, done: true };

  const stops = [subscribe(source, type, options?.signal, hear, fail)];
  for (const closer of options?.close ?? []) stops.push(listen(source, closer, close));

  /** @param {unknown[]} value */
  function hear(value) {
    if (readers.length > 0) readers.shift()?.resolve({ value, done: false });
    else unread.push(value);
  }
  /** @param {unknown} error */
  function fail(error) {
    if (readers.length > 0) readers.shift()?.reject(error);
    else failures.push(error);
    close();
  }
  function close() {
    isOpen = false;
    stops.forEach((stop) => stop());
    readers.splice(0).forEach((reader) => reader.resolve(DONE));
    return Promise.resolve(DONE);
  }
  function next() {
    const reader = native.promise('events.on');
    if (unread.length > 0) reader.resolve({ value: unread.shift(), done: false });
    else if (failures.length > 0) reader.reject(failures.shift());
    else if (isOpen) readers.push(reader);
    else reader.resolve(DONE);
    return reader.promise;
  }
  const iterator = { next, return: close, throw: fail, [Symbol.asyncIterator]: () => iterator };
  return iterator;
}

module.exports = { on, once };
