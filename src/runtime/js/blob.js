'use strict';

const { bytesOf, decode, encode } = require('./encoding.js');
const { afterLocalRead } = require('./later.js');
const { defineInterface } = require('./members.js');

/** @type {WeakMap<Blob, Uint8Array>} */
const contents = new WeakMap();

/** The bytes of a blob, a buffer or anything else's text. @param {unknown} part @returns {Uint8Array} */
function bytesOfPart(part) {
  if (part instanceof ArrayBuffer || ArrayBuffer.isView(part)) return bytesOf(part);
  return contents.get(/** @type {Blob} */ (part)) ?? encode(String(part));
}

/** @param {string} api @param {number} ticksInNode @param {unknown} value */
function deliver(api, ticksInNode, value) {
  const { promise, resolve } = native.promise(api);
  afterLocalRead(ticksInNode, api, () => resolve(value));
  return promise;
}

class Blob {
  /** @param {Iterable<unknown>} [parts] @param {{type?: string}} [options] */
  constructor(parts = [], options) {
    const bytes = Uint8Array.from([...parts].flatMap((part) => [...bytesOfPart(part)]));
    contents.set(this, bytes);
    this.size = bytes.length;
    this.type = String(options?.type ?? '').toLowerCase();
  }

  text() { return deliver('blob.text', 2, decode(bytesOfPart(this))); }
  arrayBuffer() { return deliver('blob.arrayBuffer', 1, bytesOfPart(this).slice().buffer); }

  /** @param {number} [start] @param {number} [end] @param {string} [type] @returns {Blob} */
  slice(start, end, type) { return new Blob([bytesOfPart(this).slice(start, end)], { type }); }
}
defineInterface(Blob, 'bytes stream textStream');

module.exports = { Blob, bytesOfPart };
