// The `net` and `http` modules: a socket that never connects, and a server that nobody calls.
'use strict';

const { defineClass, lacking, unsupported } = require('./define.js');
const { coded } = require('./errors.js');
const EventEmitter = require('./events.js');
const Duplex = require('./stream.js').Duplex;

/** @this {any} */
function Socket() {
  Duplex.call(this, { allowHalfOpen: false, emitClose: false });
  this.connecting = false;
}

defineClass(Socket, Duplex, {
  _read() {},
  _write() {
    native.refuse('The simulator has no network, so a socket cannot be written to.');
  },
  _final(done) {
    done();
  },
  // With no handle to close, it has no need of the close phase.
  _destroy(error, done) {
    done(error);
    native.tick('socket.destroy', () => this.emit('close'));
  },
});
lacking('Socket.prototype', Socket.prototype);

/** @this {any} */
function Server() {
  EventEmitter.call(this);
  this._handle = null;
}

defineClass(
  Server,
  EventEmitter,
  {
    listen(...values) {
      const callback = typeof values.at(-1) === 'function' ? values.pop() : undefined;
      if (this._handle || values.length > 1 || Number.isNaN(Number(values[0] ?? 0))) {
        unsupported('this form of `server.listen`: only one call, with a port number');
      }
      native.note('The server is taken to get its port, and no client connects to it.');
      if (callback) this.once('listening', callback);
      this._handle = require('./ports.js').openPort();
      this._handle.ref();
      native.tick('server.listen', () => this._handle && this.emit('listening'));
      return this;
    },
    // With no connection to wait for, `close` comes on a tick, before its handle's close phase.
    close(callback) {
      const outcome = this._handle
        ? []
        : [coded(Error, 'ERR_SERVER_NOT_RUNNING', 'Server is not running.')];
      if (typeof callback === 'function') this.once('close', () => callback(...outcome));
      this._handle?.close();
      this._handle = null;
      native.tick('server.close', () => this.emit('close'));
      return this;
    },
  },
  {
    listening() {
      return Boolean(this._handle);
    },
  },
);
lacking('Server.prototype', Server.prototype);

const createServer = () => Reflect.construct(Server, []);

module.exports = {
  net: lacking('net', { Socket, Server, createServer }),
  http: lacking('http', { Server, createServer }),
};
