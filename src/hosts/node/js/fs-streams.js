// fs.createReadStream and fs.createWriteStream.
'use strict';

const { warmUp } = require('./define.js');
const files = require('./files.js');
const { fs, optionsOf, request } = require('./fs.js');
const Readable = require('./stream-readable.js');
const { Writable } = require('./stream-writable.js');

warmUp('stream');

/**
 * What both kinds share: they open the file first, and close it last.
 * @param {any} Base @param {string} api @returns {any}
 */
const withFile = (Base, api) =>
  class extends Base {
    /** @param {string} path @param {string} flags @param {object} options */
    constructor(path, flags, options) {
      super(options);
      files.locate(path);
      this.path = path;
      this.flags = flags;
      /** @type {number | null} */
      this.fd = null;
      /** @type {(() => void) | undefined} */
      this.afterTransfer = undefined;
      this.isTransferring = false;
    }

    get pending() {
      return this.fd === null;
    }

    /** @param {Callback} done */
    _construct(done) {
      request(api, 1, undefined, () => {
        try {
          this.fd = fs.openSync(this.path, this.flags);
        } catch (error) {
          done(error);
          return;
        }
        done();
        this.emit('open', this.fd);
        this.emit('ready');
      });
    }

    /** One read or write. @param {() => void} finish */
    transfer(finish) {
      this.isTransferring = true;
      request(api, 1, undefined, () => {
        this.isTransferring = false;
        finish();
        this.afterTransfer?.();
      });
    }

    /** @param {unknown} error @param {Callback} done */
    _destroy(error, done) {
      const close = () => {
        if (this.fd === null) done(error);
        else request(api, 1, undefined, () => done(error));
        this.fd = null;
      };
      if (this.isTransferring) this.afterTransfer = close;
      else close();
    }
  };

class ReadStream extends withFile(Readable, 'fs.createReadStream') {
  /** @param {string} path @param {any} options */
  constructor(path, options) {
    super(path, 'r', options);
    this.bytesRead = 0;
    this.start = options.start;
    this.end = options.end ?? Infinity;
  }

  /** @param {number} size */
  _read(size) {
    const from = (this.start ?? 0) + this.bytesRead;
    if (from > this.end) {
      this.push(null);
      return;
    }
    this.transfer(() => {
      if (this.destroyed) return;
      const chunk = files.read(this.path, size).subarray(from, Math.min(from + size, this.end + 1));
      this.bytesRead += chunk.length;
      this.push(chunk.length > 0 ? chunk : null);
    });
  }

  /** @param {Callback} [callback] */
  close(callback) {
    if (callback) require('./stream-ends.js').finished(this, callback);
    this.destroy();
  }
}

class WriteStream extends withFile(Writable, 'fs.createWriteStream') {
  /** @param {string} path @param {any} options */
  constructor(path, options) {
    super(path, options.flags ?? 'w', options);
    this.bytesWritten = 0;
  }

  /** @param {{chunk: Uint8Array}[]} writes @param {Callback} done */
  _writev(writes, done) {
    this.transfer(() => {
      for (const { chunk } of writes) {
        files.write(this.path, chunk, 'a');
        this.bytesWritten += chunk.length;
      }
      done();
    });
  }

  /** @param {Callback} [callback] */
  close(callback) {
    if (callback) this.on('close', callback);
    this.end();
  }
}

/** @type {Methods} */
module.exports = {
  createReadStream: (path, options) => new ReadStream(path, optionsOf(options)),
  createWriteStream: (path, options) => new WriteStream(path, optionsOf(options)),
};
