#!/usr/bin/env node
// Compares the simulator with the Node that runs this file, over programs that do heavy work.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runNode } from '../recorders/run-node.mjs';
import { compareWithRealHost, readArguments } from './compare.mjs';
import { workProgram } from './work-programs.mjs';

const folder = mkdtempSync(join(tmpdir(), 'differential-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

// Each has a process of its own, so that its code starts uncompiled, as a user's does.
const runForReal = (programs) => programs.map(({ code }) => {
  const file = join(folder, 'program.cjs');
  writeFileSync(file, code);
  return runNode(process.execPath, file, 'cold');
});

process.exitCode = await compareWithRealHost({ ...readArguments('work.mjs'), title: 'Node', makeProgram: workProgram, runForReal });
