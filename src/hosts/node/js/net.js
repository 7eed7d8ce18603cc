// The `net` and `http` modules: a socket that never connects, and a server that nobody calls.
'use strict';

const { defineClass, lacking, unsupported, warmUp } = require('./define.js');
const { coded } = require('./errors.js');
const EventEmitter = require('./events.js');
const { allowOnly } = require('./options.js');
const Duplex = require('./stream.js').Duplex;

/** @this {any} @param {unknown} [options] @returns {any} */
function Socket(options) {
  if (!(this instanceof Socket)) return Reflect.construct(Socket, [options]);
  allowOnly('net.Socket', options, '');
  Duplex.call(this, { allowHalfOpen: false, emitClose: false });
  return this;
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
lacking('Socket.prototype', Object.assign(Socket.prototype, { connecting: false }));

const OWN_ADDRESSES = ['127.0.0.1', '0.0.0.0', '::1', '::'];
const LOCALHOST_LOOKUP_MS = 2;
const FIRST_FREE_PORT = 40000;

/**
 * @typedef {object} Binding
 * @property {number} attempt counts calls of `listen` and `close`; each cancels a lookup
 * @property {boolean} isReferenced
 * @property {{handle: any, port: number, host?: string, serial: number}} [open]
 */

/** @type {Map<object, Binding>} */
const bindings = new Map();
let serials = 0;

/** @param {object} server */
const bindingOf = (server) => bindings.get(server) ?? unsupported('a server that was never constructed');

/** @param {any[]} values the arguments of `listen`, less its callback */
function placeToListen([first, second]) {
  const isOptions = typeof first === 'object' && first !== null;
  allowOnly('server.listen', first, 'port host backlog exclusive');
  const port = Number((isOptions ? first.port : first) ?? 0);
  const host = (isOptions ? first.host : typeof second === 'string' && second) || undefined;
  if (!(Number.isInteger(port) && port >= 0 && port < 2 ** 16) || (isOptions && !('port' in first)))
    unsupported('a server that listens on anything but a port number');
  if (host && host !== 'localhost' && !OWN_ADDRESSES.includes(host))
    unsupported(`a server that listens on \`${host}\``);
  return { port, host };
}

/** @param {any} server @param {number} port @param {string} [host] */
function bind(server, port, host) {
  const binding = bindingOf(server);
  if (port !== 0 && [...bindings.values()].some(({ open }) => open?.port === port))
    unsupported('two servers on one port');
  binding.open = { handle: require('./ports.js').openPort(), port, host, serial: serials++ };
  if (binding.isReferenced) binding.open.handle.ref();
  native.tick('server.listen', () => binding.open && server.emit('listening'));
}

/** The options of a server concern its clients, and it has none.
 * @param {any} server @param {string} type of the event that a client causes @param {unknown[]} values */
function startServer(server, type, values) {
  EventEmitter.call(server);
  bindings.set(server, { attempt: 0, isReferenced: true });
  const listener = values.find((value) => typeof value === 'function');
  return listener ? server.on(type, listener) : server;
}

/** @this {any} @param {unknown[]} values @returns {any} */
function Server(...values) {
  return this instanceof Server ? startServer(this, 'connection', values) : Reflect.construct(Server, values);
}

/** @param {any} server @param {boolean} isReferenced */
function setReferenced(server, isReferenced) {
  const binding = Object.assign(bindingOf(server), { isReferenced });
  binding.open?.handle[isReferenced ? 'ref' : 'unref']();
  return server;
}

defineClass(
  Server,
  EventEmitter,
  {
    // A host is looked up first. That takes a tick for an address, and a request for a name.
    listen(...values) {
      const binding = bindingOf(this);
      if (binding.open) {
        const message = 'Listen method has been called more than once without closing.';
        throw coded(Error, 'ERR_SERVER_ALREADY_LISTEN', message);
      }
      if (typeof values.at(-1) === 'function') this.once('listening', values.pop());
      const { port, host } = placeToListen(values);
      native.note('The server is taken to get its port, and no client connects to it.');
      const attempt = ++binding.attempt;
      const proceed = () => attempt === binding.attempt && bind(this, port, host);
      if (host) warmUp('dns');
      if (!host) proceed();
      else if (host !== 'localhost') native.tick('server.listen', proceed);
      else native.networkRequest(native.job('io', 'server.listen'), LOCALHOST_LOOKUP_MS, proceed);
      return this;
    },
    // With no connection to wait for, `close` comes on a tick, before its handle's close phase.
    close(callback) {
      const binding = bindingOf(this);
      const outcome = binding.open
        ? []
        : [coded(Error, 'ERR_SERVER_NOT_RUNNING', 'Server is not running.')];
      if (typeof callback === 'function') this.once('close', () => callback(...outcome));
      binding.attempt++;
      binding.open?.handle.close();
      binding.open = undefined;
      native.tick('server.close', () => this.emit('close'));
      return this;
    },
    address() {
      const { open } = bindingOf(this);
      if (!open) return null;
      // Without an address, it listens on whichever family the machine has.
      const guess = () => (native.placeholder("the server's address") ? '0.0.0.0' : '::');
      const address = () => (open.host && open.host !== 'localhost' ? open.host : guess());
      return {
        get address() {
          return address();
        },
        get family() {
          return address().includes(':') ? 'IPv6' : 'IPv4';
        },
        port: open.port || native.machineNumber(FIRST_FREE_PORT + open.serial),
        [Symbol.for('nodejs.util.inspect.custom')]: () => unsupported("the look of a server's address"),
      };
    },
    ref() {
      return setReferenced(this, true);
    },
    unref() {
      return setReferenced(this, false);
    },
  },
  {
    listening() {
      return Boolean(bindingOf(this).open);
    },
  },
);
lacking('Server.prototype', Server.prototype);

/** @this {any} @param {unknown[]} values @returns {any} */
function HttpServer(...values) {
  return this instanceof HttpServer ? startServer(this, 'request', values) : Reflect.construct(HttpServer, values);
}
defineClass(Object.defineProperty(HttpServer, 'name', { value: 'Server' }), Server, {});

/** @param {Function} type @returns {Callback} */
const creating = (type) => (...values) => Reflect.construct(type, values);

module.exports = {
  net: lacking('net', { Socket, Server, createServer: creating(Server) }),
  http: lacking('http', { Server: HttpServer, createServer: creating(HttpServer) }),
};
