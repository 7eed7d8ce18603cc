// readable.pipe, which pauses the source while its destination is full.
'use strict';

const { fail, later } = require('./stream-life.js');

/** @param {any} source @param {any} destination @param {{end?: boolean}} [options] */
function pipe(source, destination, options) {
  const state = source._readableState;
  const stop = () => source.unpipe(destination);
  const onEnd = options?.end === false || destination.isStandard ? stop : () => destination.end();

  function waitForDrain() {
    if (!state.undoPipes.has(destination)) return;
    state.awaitedDrains.add(destination);
    source.pause();
  }
  function onDrain() {
    state.awaitedDrains.delete(destination);
    if (state.awaitedDrains.size === 0 && source.listenerCount('data') > 0) source.resume();
  }
  /** @param {unknown} chunk */
  function onData(chunk) {
    try {
      if (destination.write(chunk) === false) waitForDrain();
    } catch (error) {
      destination.destroy(error);
    }
  }
  /** @param {unknown} error */
  function onError(error) {
    stop();
    if (destination.listenerCount('error') > 0) return;
    if (destination._life?.errorEmitted === false) fail(destination, error);
    else destination.emit('error', error);
  }

  state.undoPipes.set(destination, () => {
    source.off('end', onEnd).off('data', onData);
    destination.off('error', onError).off('close', stop).off('finish', stop).off('drain', onDrain);
    if (state.awaitedDrains.has(destination)) onDrain();
  });
  if (state.endEmitted) later(onEnd);
  else source.once('end', onEnd);
  source.on('data', onData);
  destination
    .prependListener('error', onError)
    .once('close', stop)
    .once('finish', stop)
    .on('drain', onDrain);
  destination.emit('pipe', source);
  if (destination.writableNeedDrain) waitForDrain();
  else if (!state.flowing) source.resume();
  return destination;
}

/** @param {any} source @param {any} [only] */
function unpipe(source, only) {
  const { undoPipes: pipes } = source._readableState;
  for (const [destination, undo] of [...pipes]) {
    if (only && only !== destination) continue;
    pipes.delete(destination);
    if (pipes.size === 0) source.pause();
    destination.emit('unpipe', source);
    undo();
  }
  return source;
}

module.exports = { pipe, unpipe };
