#!/usr/bin/env node
// Writes src/hosts/node/js/real-members.js from all that the given Nodes have between them:
//   node record-node-members.mjs NODE_24 NODE_26
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { OBJECTS, namesOf } from './node-objects.mjs';

const nodes = process.argv.slice(2);
if (nodes.length === 0) throw new Error('usage: node record-node-members.mjs NODE...');

// Standard output is a terminal for a learner, and a pipe here.
const objects = { ...OBJECTS, terminal: "require('tty').WriteStream.prototype" };
const listing = `${namesOf}
  // As in a program that is run from a file.
  __filename = '.';
  process.mainModule = module;
  console.log(JSON.stringify({
    ${Object.entries(objects).map(([owner, object]) => `'${owner}': namesOf(${object})`)},
    modules: require('module').builtinModules.filter((name) => /^[a-z]\\w*$/.test(name)),
  }));`;
const ask = (node, ...values) => execFileSync(node, values, { encoding: 'utf8' }).trim();
const records = nodes.map((node) => JSON.parse(ask(node, '--no-warnings', '-e', listing)));
for (const record of records) record['process.stdout'].push(...record.terminal);

function entry(key) {
  const names = new Set(records.flatMap((record) => record[key]));
  const lines = `${[...names].sort().join(' ')} `.match(/.{1,92} /g);
  return `  '${key}':\n${lines
    .map((line) => `    '${line}'`)
    .join(' +\n')
    .replace(/ '$/, "'")},\n`;
}

const versions = nodes.map((node) => ask(node, '--version')).join(' and ');
writeFileSync(
  new URL('../../src/hosts/node/js/real-members.js', import.meta.url),
  `// What Node ${versions} have. Written by tests/recorders/record-node-members.mjs.\n` +
    `'use strict';\n\n/** @type {Record<string, string>} */\nmodule.exports = {\n` +
    `${[...Object.keys(OBJECTS), 'modules'].map(entry).join('')}};\n`,
);
