// Every object of Node's that the simulator has, as an expression that runs in both.

const MODULES =
  'assert buffer crypto dns events fs http module net os path perf_hooks stream timers url util ' +
  'worker_threads';

/** By the key of real-members.js under which the simulator refuses what it lacks. */
export const OBJECTS = {
  ...Object.fromEntries(MODULES.split(' ').map((name) => [name, `require('${name}')`])),
  'fs.promises': "require('fs/promises')",
  'util.types': "require('util').types",
  process: 'process',
  'process.stdout': 'process.stdout',
  Buffer: 'Buffer',
  Readable: "require('stream').Readable",
  Writable: "require('stream').Writable",
  ReadableState: "new (require('stream').Readable)()._readableState",
  WritableState: "new (require('stream').Writable)()._writableState",
  'Buffer.prototype': 'Buffer.alloc(0)',
  'Readable.prototype': "new (require('stream').Readable)()",
  'Writable.prototype': "new (require('stream').Writable)()",
  'Socket.prototype': "new (require('net').Socket)()",
  'Server.prototype': "require('http').createServer()",
  'MessagePort.prototype': 'new MessageChannel().port1',
  'Stats.prototype': "require('fs').statSync(__filename)",
};

/** Those that lack nothing, or list what they lack themselves. */
export const OTHER_OBJECTS = [
  "require('timers/promises')",
  "require('timers/promises').scheduler",
  "require('stream/promises')",
  "require('util').inspect",
  "require('util').promisify",
  "new (require('events'))()",
  "new (require('stream').Duplex)()",
  "new (require('stream').Transform)()",
  "new (require('stream').PassThrough)()",
  "require('net').createServer()",
  'setTimeout(() => {})',
  'setImmediate(() => {})',
  'new MessageChannel()',
  'console',
  'require',
  'module',
  'performance',
  "new URL('data:,')",
  'new URLSearchParams()',
  'new Headers()',
  'new Blob([])',
  'new Response()',
  "new Request('data:,')",
  'new TextEncoder()',
  'new TextDecoder()',
];

/** The names of an object and of its prototypes, less the language's. It is run from its source. */
export function namesOf(object) {
  const bases = [null, Object.prototype, Function.prototype, Uint8Array, Uint8Array.prototype];
  if (bases.includes(object)) return [];
  return [...Object.getOwnPropertyNames(object), ...namesOf(Object.getPrototypeOf(object))].filter(
    (name) => /^_?[a-z]\w*$/i.test(name) && !['arguments', 'caller', 'prototype'].includes(name),
  );
}
