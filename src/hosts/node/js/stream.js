// The `stream` module, and the streams that have two sides.
'use strict';

const { defineClass, defineLazily, lacking } = require('./define.js');
const { Stream, notImplemented } = require('./stream-life.js');
const Readable = require('./stream-readable.js');
const { Writable, addWritableSide, defineWritable } = require('./stream-writable.js');

/** @this {any} @param {any} [options] @returns {any} */
function Duplex(options) {
  if (!(this instanceof Duplex)) return Reflect.construct(Duplex, [options]);
  Readable.call(this, options);
  addWritableSide(this, options ?? {});
  /** @type {any} */
  const stream = Object.assign(this, { allowHalfOpen: options?.allowHalfOpen !== false });
  // A side that is switched off has ended before it begins.
  if (options?.readable === false)
    Object.assign(stream._readableState, { isOff: true, ended: true, endEmitted: true });
  if (options?.writable === false)
    Object.assign(stream._writableState, { isOff: true, ending: true, ended: true, finished: true });
  return stream;
}
defineWritable(Duplex, Readable);
Object.assign(Duplex.prototype, { allowHalfOpen: true });
native.refuseMembers(Duplex, 'Duplex', 'from');

/** The callback of a write that waits for the reader. @type {WeakMap<object, Callback>} */
const heldWrites = new WeakMap();

/** @this {any} @param {any} [options] @returns {any} */
function Transform(options) {
  if (!(this instanceof Transform)) return Reflect.construct(Transform, [options]);
  /** @type {any} */
  const stream = Duplex.call(this, options);
  stream._readableState.sync = false;
  // A `final` of the program's own comes before the flush, and does not replace it.
  stream.on(
    'prefinish',
    () => stream._final === flush || flush.call(stream, (error) => error && stream.destroy(error)),
  );
  return stream;
}

/** @this {any} @param {Callback} done */
function flush(done) {
  /** @type {Callback} */
  const finish = (error, data) => {
    if (error) return done(error);
    if (data !== undefined && data !== null) this.push(data);
    this.push(null);
    return done();
  };
  if (this._flush && !this.destroyed) this._flush(finish);
  else finish();
}

defineClass(Transform, Duplex, {
  _final: flush,
  _transform() {
    throw notImplemented('_transform');
  },
  _write(chunk, encoding, done) {
    const output = this._readableState;
    const lengthBefore = output.length;
    this._transform(
      chunk,
      encoding,
      (/** @type {unknown} */ error, /** @type {unknown} */ data) => {
        if (error) return done(error);
        if (data !== undefined && data !== null) this.push(data);
        if (output.ended) return native.tick('stream', done);
        const mayGoOn =
          this._writableState.ended ||
          output.length === lengthBefore ||
          output.length < output.highWaterMark;
        return mayGoOn ? done() : heldWrites.set(this, done);
      },
    );
  },
  _read() {
    const done = heldWrites.get(this);
    heldWrites.delete(this);
    done?.();
  },
});

/** @this {any} @param {any} [options] @returns {any} */
function PassThrough(options) {
  return this instanceof PassThrough
    ? Transform.call(this, options)
    : Reflect.construct(PassThrough, [options]);
}
defineClass(PassThrough, Transform, {
  _transform(chunk, _encoding, done) {
    done(null, chunk);
  },
});

/** @param {'finished' | 'pipeline'} name @returns {Callback} */
const promising =
  (name) =>
  (...values) => {
    const { promise, resolve, reject } = native.promise(`stream.${name}`);
    /** @type {Callback} */
    const run = require('./stream-ends.js')[name];
    run(...values, (/** @type {unknown} */ error) => (error ? reject(error) : resolve()));
    return promise;
  };

const promises = { finished: promising('finished'), pipeline: promising('pipeline') };
/** @type {any} */
const stream = Object.assign(Stream, {
  Stream,
  Readable,
  Writable,
  Duplex,
  Transform,
  PassThrough,
  promises,
});
defineLazily(stream, {
  finished: () => require('./stream-ends.js').finished,
  pipeline: () => require('./stream-ends.js').pipeline,
});
module.exports = lacking('stream', stream);
