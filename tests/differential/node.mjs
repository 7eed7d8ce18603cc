#!/usr/bin/env node
// Compares the simulator with the Node that runs this file, over seeded random programs. It fails
// if Node prints an order that the simulator does not list, or if tracing changes the list.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runNode } from '../recorders/run-node.mjs';
import { compareWithRealHost, readArguments, skipUnlessModelledNode } from './compare.mjs';
import { ALONE_EVERY, nodeProgram } from './node-programs.mjs';

const folder = mkdtempSync(join(tmpdir(), 'differential-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

function runAlone({ code, form, seed }, round) {
  const file = join(folder, form === 'module' ? 'program.mjs' : 'program.cjs');
  writeFileSync(file, code);
  return runNode(process.execPath, file, (Math.floor(seed / ALONE_EVERY) + round) % 2 ? 'warm' : 'cold');
}

function runForReal(programs, round) {
  const batch = programs.filter(({ alone }) => !alone).map(({ code }) => code);
  const output = execFileSync(
    process.execPath,
    ['--no-warnings', '--min-semi-space-size=64', join(import.meta.dirname, 'node-batch.cjs')],
    { input: JSON.stringify(batch), encoding: 'utf8' },
  );
  const runs = JSON.parse(output);
  return programs.map((program) => (program.alone ? runAlone(program, round) : runs.shift()));
}

const options = readArguments('node.mjs');
skipUnlessModelledNode();

process.exitCode = await compareWithRealHost({ ...options, title: 'Node', makeProgram: nodeProgram, runForReal });
