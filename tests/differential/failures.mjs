#!/usr/bin/env node
// Shows that the comparison fails for each of its reasons, with a made-up host as the real one.
import assert from 'node:assert/strict';
import { compareWithRealHost, readArguments } from './compare.mjs';

const PLAIN = "console.log('a')";
const POLLING = `let done = false;
  setTimeout(() => { done = true; console.log('a') }, 5);
  (function poll() { if (!done) setImmediate(poll) })()`;
const { tool } = readArguments('failures.mjs');

// Compares 100 programs, of which the first `odd` have this code and this real run.
const compare = (odd, { code = PLAIN, ...run }) => compareWithRealHost({
  tool, seed: 0, count: 100, tries: 2, title: 'The made-up host',
  makeProgram: (seed) => ({ seed, host: 'node', code: seed < odd ? code : PLAIN }),
  runForReal: (programs) => programs.map(({ seed }) => ({ text: 'a', exit: 0, stalled: false, ...(seed < odd && run) })),
});

assert.equal(await compare(2, { code: POLLING }), 0, 'incomplete, at the ceiling');
assert.equal(await compare(3, { code: POLLING }), 1, 'incomplete, over the ceiling');
assert.equal(await compare(10, { text: 'b', stalled: true }), 0, 'undecided, at the ceiling');
assert.equal(await compare(11, { text: 'b', stalled: true }), 1, 'undecided, over the ceiling');
assert.equal(await compare(1, { text: 'b' }), 1, 'an unlisted order');
const SLOW = "setTimeout(() => console.log('a'), 15); console.log('b'); setImmediate(() => console.log('c'))";
const FILE = "try { require('fs').statSync('x') } catch { console.log('b') }";
assert.equal(await compare(1, { code: SLOW, text: 'b\na\nc' }), 0, 'a slow start');
assert.equal(await compare(1, { code: FILE, text: 'b' }), 1, 'an order that needs a missing file');
assert.equal(await compare(1, { exit: 1 }), 1, 'another exit code');
assert.equal(await compare(1, { code: "require('child_process').exec('')" }), 1, 'a refusal');
