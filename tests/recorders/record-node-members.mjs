#!/usr/bin/env node
// Writes src/hosts/node/js/real-members.js from the Node that runs this file.
import { writeFileSync } from 'node:fs';
import { builtinModules, createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { Readable, Writable } = require('stream');

const MODULES =
  'assert buffer crypto dns events fs http module net os path perf_hooks stream url util worker_threads';

const owners = {
  ...Object.fromEntries(MODULES.split(' ').map((name) => [name, require(name)])),
  'fs.promises': require('fs/promises'),
  'util.types': require('util').types,
  process,
  'process.stdout': require('tty').WriteStream.prototype,
  Buffer,
  Readable,
  Writable,
  'Buffer.prototype': Buffer.prototype,
  'Readable.prototype': Readable.prototype,
  'Writable.prototype': Writable.prototype,
  'Socket.prototype': require('net').Socket.prototype,
  'Server.prototype': require('http').Server.prototype,
  'MessagePort.prototype': MessagePort.prototype,
  'Stats.prototype': require('fs').statSync('.'),
};

function namesOf(object) {
  const isBase = [
    null,
    Object.prototype,
    Function.prototype,
    Uint8Array,
    Uint8Array.prototype,
  ].includes(object);
  if (isBase || object === require('events').prototype) return [];
  return [...Object.getOwnPropertyNames(object), ...namesOf(Object.getPrototypeOf(object))];
}

const isPublic = (name) =>
  /^[a-z]\w*$/i.test(name) && !['arguments', 'caller', 'prototype'].includes(name);

function entry(key, names) {
  const lines = `${[...new Set(names)].sort().join(' ')} `.match(/.{1,92} /g);
  return `  '${key}':\n${lines
    .map((line) => `    '${line}'`)
    .join(' +\n')
    .replace(/ '$/, "'")},\n`;
}

const entries = Object.entries(owners).map(([owner, object]) =>
  entry(owner, namesOf(object).filter(isPublic)),
);
writeFileSync(
  new URL('../../src/hosts/node/js/real-members.js', import.meta.url),
  `// What Node ${process.version} has. Written by tests/recorders/record-node-members.mjs.\n'use strict';\n\n` +
    `/** @type {Record<string, string>} */\nmodule.exports = {\n${entries.join('')}` +
    `${entry('modules', builtinModules.filter(isPublic))}};\n`,
);
