// The members of `process` other than nextTick (node/process.c).
'use strict';

const { defineClass, defineLazily, lacking, unsupported, warmUp } = require('./define.js');
const EventEmitter = require('./events.js');

const target = native.process();
const output = () => require('../../../runtime/js/console.js');
let hasWritten = false;

Object.setPrototypeOf(target, defineClass(function process() {}, EventEmitter, {}).prototype);
Object.defineProperty(target, Symbol.toStringTag, { value: 'process' });
EventEmitter.call(target);

/** @param {string} name @param {number} fd */
function standardStream(name, fd) {
  warmUp('stdout');
  const stream = Object.assign(new EventEmitter(), {
    fd,
    isStandard: true,
    /** @param {any} chunk @param {unknown[]} rest */
    write(chunk, ...rest) {
      if (typeof chunk !== 'string' && !(chunk instanceof Uint8Array)) {
        throw require('./buffer.js').invalidChunk('chunk', chunk);
      }
      hasWritten = true;
      output().write(
        typeof chunk === 'string' ? chunk : require('./buffer.js').Buffer.from(chunk).toString(),
      );
      const callback = rest.at(-1);
      if (typeof callback === 'function')
        native.tick(`process.${name}.write`, /** @type {Callback} */ (callback), null);
      return true;
    },
  });
  return lacking('process.stdout', stream);
}

/** @param {number[]} [since] */
function hrtime(since = [0, 0]) {
  const nanoseconds = Math.round(native.readClock() * 1e6) - since[0] * 1e9 - since[1];
  return [Math.floor(nanoseconds / 1e9), nanoseconds % 1e9];
}
hrtime.bigint = () => BigInt(Math.round(native.readClock() * 1e6));

Object.assign(target, {
  exitCode: undefined,
  env: {},
  argv: ['node', '/puzzle/puzzle.js'],
  execArgv: [],
  platform: 'linux',
  title: 'node',
  cwd: () => '/puzzle',
  hrtime,
  uptime: () => native.readClock() / 1000,
  /** @param {number} [code] */
  exit(code) {
    if (code !== undefined) target.exitCode = code;
    if (native.beginExit()) target.emit('exit', target.exitCode ?? 0);
    native.exit(target.exitCode ?? 0);
  },
});
defineLazily(target, {
  stdout: () => standardStream('stdout', 1),
  stderr: () => standardStream('stderr', 2),
});
lacking('process', target);
native.refuseMembers(
  target,
  'process',
  '_getActiveHandles _getActiveRequests _rawDebug _tickCallback',
);

// Node emits these in cases that the simulator does not detect.
target.on = target.addListener = function (
  /** @type {string} */ type,
  /** @type {Callback} */ listener,
) {
  if (type === 'warning' || type === 'multipleResolves')
    unsupported(`the \`${type}\` event of \`process\``);
  return EventEmitter.prototype.on.call(target, type, listener);
};

module.exports = {
  /** @param {string} type */
  hasListener: (type) => target.listenerCount(type) > 0,

  /** Each listener is a job, though no drain comes between them. @param {string} type @param {unknown[]} values */
  emitAsJob(type, ...values) {
    for (const listener of target.rawListeners(type)) {
      native.startJob(native.job('event', type, listener.listener ?? listener));
      Reflect.apply(listener, target, values);
    }
  },

  flush() {
    if (hasWritten) output().finishLine();
  },
};
