// From a readable stream to an async iterator, and back.
'use strict';

const { AbortError, coded, invalidType } = require('./errors.js');
const { watchEnd } = require('./stream-ends.js');
const { later } = require('./stream-life.js');
const Readable = require('./stream-readable.js');

/** @param {any} stream */
async function* iterate(stream) {
  /** @type {Callback} */
  let wake = () => {};
  /** @type {{error: unknown} | undefined} */
  let end;
  stream.on('readable', () => wake());
  watchEnd(stream, { writable: false }, (error) => {
    end = { error };
    wake();
  });
  try {
    for (;;) {
      const chunk = stream.destroyed ? null : stream.read();
      if (chunk !== null) yield chunk;
      else if (end?.error) throw end.error;
      else if (end) return;
      else await new Promise((resolve) => (wake = resolve));
    }
  } finally {
    const isComplete = stream.readableEnded && (stream.writableFinished ?? true);
    if (!end || stream._life.autoDestroy) stream.destroy(isComplete ? null : new AbortError());
  }
}

/** @param {any} iterator @param {unknown} error */
async function closeIterator(iterator, error) {
  if (error && iterator.throw) {
    const { value, done } = await iterator.throw(error);
    await value;
    if (done) return;
  }
  if (iterator.return) await (await iterator.return()).value;
}

/**
 * Pushes until the stream is full. Plain values go in without waiting for a microtask.
 * @param {any} stream @param {any} iterator @param {boolean} isAsync @param {() => void} onFull
 */
async function pump(stream, iterator, isAsync, onFull) {
  try {
    for (;;) {
      const { value, done } = isAsync ? await iterator.next() : iterator.next();
      if (done) return void stream.push(null);
      const item = typeof value?.then === 'function' ? await value : value;
      if (item === null)
        throw coded(TypeError, 'ERR_STREAM_NULL_VALUES', 'May not write null values to stream');
      if (!stream.push(item)) return onFull();
    }
  } catch (error) {
    return void stream.destroy(error);
  }
}

/** @param {any} source @param {object} [options] */
function from(source, options) {
  if (typeof source === 'string' || require('./buffer.js').Buffer.isBuffer(source)) {
    const stream = new Readable({ objectMode: true, ...options });
    stream._read = () => [source, null].forEach((chunk) => stream.push(chunk));
    return stream;
  }
  const isAsync = Boolean(source?.[Symbol.asyncIterator]);
  if (!isAsync && !source?.[Symbol.iterator])
    throw invalidType('iterable', 'an instance of Iterable', source);
  const iterator = source[isAsync ? Symbol.asyncIterator : Symbol.iterator]();
  const stream = new Readable({ objectMode: true, highWaterMark: 1, ...options });
  let isPumping = false;
  stream._read = () => {
    if (isPumping) return;
    isPumping = true;
    pump(stream, iterator, isAsync, () => (isPumping = false));
  };
  stream._destroy = (/** @type {unknown} */ error, /** @type {Callback} */ done) => {
    closeIterator(iterator, error).then(
      () => later(() => done(error)),
      (second) => later(() => done(second || error)),
    );
  };
  return stream;
}

module.exports = { from, iterate };
