// stream.finished and stream.pipeline, which report how streams end.
'use strict';

const { unsupported } = require('./define.js');
const { checkFunction, coded } = require('./errors.js');
const { allowOnly } = require('./options.js');
const { later } = require('./stream-life.js');

const prematureClose = () => coded(Error, 'ERR_STREAM_PREMATURE_CLOSE', 'Premature close');

/**
 * Calls back once the chosen sides have ended and, if it is going to, the stream has closed.
 * @param {any} stream @param {{readable?: boolean, writable?: boolean}} sides @param {Callback} callback
 * @returns {() => void} stops watching
 */
function watchEnd(stream, sides, callback) {
  const { _life: life, _readableState: readSide, _writableState: writeSide } = stream;
  if (!life) unsupported('waiting for the end of something that is not a stream');
  if (readSide?.isOff || writeSide?.isOff) unsupported('waiting for the end of a one-sided `Duplex`');
  const reads = Boolean(readSide) && sides.readable !== false;
  const writes = sides.writable !== false && Boolean(writeSide);
  const watchesAll = reads === Boolean(readSide) && writes === Boolean(writeSide);
  const willClose = life.autoDestroy && life.emitClose && !life.closed && watchesAll;
  const hasEnded = () => (!reads || readSide.endEmitted) && (!writes || writeSide.finished);

  let isOver = false;
  /** @param {unknown[]} values */
  const report = (...values) => {
    if (isOver) return;
    isOver = true;
    callback.call(stream, ...values);
  };
  const onSideEnd = () => (!willClose || life.destroyed) && hasEnded() && report();
  function onClose() {
    if (life.errored) report(life.errored);
    else if (hasEnded()) report();
    else report(prematureClose());
  }
  const listeners = Object.entries({
    end: onSideEnd,
    finish: onSideEnd,
    error: report,
    close: onClose,
  });
  for (const [type, listener] of listeners) stream.on(type, listener);
  if (life.closed || (!willClose && (life.errorEmitted || hasEnded()))) later(onClose);
  return () => {
    isOver = true;
    for (const [type, listener] of listeners) stream.off(type, listener);
  };
}

/** @param {any} stream @param {any[]} rest options, if any, and the callback */
function finished(stream, ...rest) {
  const callback = rest.pop();
  checkFunction(callback);
  allowOnly('stream.finished', rest[0], 'readable writable');
  return watchEnd(stream, rest[0] ?? {}, callback);
}

/** @param {any[]} values the streams, and the callback */
function pipeline(...values) {
  const callback = values.pop();
  checkFunction(callback, 'streams[stream.length - 1]');
  const streams = values.flat();
  if (streams.length < 2 || !streams.every((stream) => stream?._life)) {
    unsupported('a `pipeline` of anything but two or more streams of its own');
  }
  /** @type {any} */
  let firstError;
  let unfinishedLinks = 2 * (streams.length - 1);
  /** @type {Set<any>} */
  const open = new Set(streams);

  /** @param {any} error */
  function fail(error) {
    if (!error) return;
    if (!firstError || firstError.code === 'ERR_STREAM_PREMATURE_CLOSE') firstError = error;
    for (const stream of open) stream.destroy(firstError);
    open.clear();
  }
  /** @param {unknown} error */
  function finishLink(error) {
    fail(error);
    if (--unfinishedLinks === 0) later(() => callback(firstError, undefined));
  }

  streams.forEach((stream, i) => {
    const sides = { readable: i < streams.length - 1, writable: i > 0 };
    watchEnd(stream, sides, (error) => error || open.delete(stream));
    stream.on(
      'error',
      (/** @type {any} */ error) => error?.code === 'ERR_STREAM_PREMATURE_CLOSE' || fail(error),
    );
    if (i === 0) return;
    const source = streams[i - 1];
    source.pipe(stream, { end: false });
    if (source.readableEnded) later(() => stream.end());
    else source.once('end', () => stream.end());
    watchEnd(source, { writable: false }, finishLink);
    watchEnd(stream, { readable: false }, finishLink);
  });
  return streams.at(-1);
}

module.exports = { finished, pipeline, watchEnd };
