#!/usr/bin/env node
// Records what the built-in puzzles print on the Node that runs this file and in Chromium, in
// records.json. With ids, it records only those. With --lessons, it records the lessons' programs
// instead, in ../lessons/records.json.
//
//   node record.mjs [--host node|browser] [--lessons] [ID...]
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { runNode } from '../recorders/run-node.mjs';
import { writeLessonPrograms, writePuzzles } from './files.mjs';

const DECKS = join(import.meta.dirname, '../../questions');
const LESSONS = join(import.meta.dirname, '../../lessons');
const BROWSER_RECORDER = join(import.meta.dirname, '../recorders/record-browser.mjs');

const mayRace = ({ topics }) => topics.includes('races');

// A busy machine stalls nearly every run, and a long stall can reorder timers. So an order counts
// if a run that did not stall printed it, or if a third of the runs did.
function recordNode(puzzles) {
  return puzzles.map((puzzle) => {
    const length = mayRace(puzzle) ? 30 : 6;
    const runs = Array.from({ length }, (_, i) => runNode(process.execPath, puzzle.file, i % 2 ? 'warm' : 'cold'));
    const orders = [...Map.groupBy(runs, ({ text }) => text)]
      .filter(([, same]) => same.length >= length / 3 || same.some(({ stalled }) => !stalled))
      .map(([text]) => text.split('\n'));
    return { runtime: process.version, orders };
  });
}

function recordBrowser(puzzles) {
  for (const racy of [false, true]) {
    const files = puzzles.filter((puzzle) => mayRace(puzzle) === racy).map(({ file }) => file);
    if (files.length === 0) continue;
    const args = [BROWSER_RECORDER, '--runs', racy ? '10' : '2', ...files];
    if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
  }
  return puzzles.map(({ file }) => {
    const recorded = file.replace(/\.\w+$/, '.json');
    if (!existsSync(recorded)) return undefined;
    const { runtime, orders } = JSON.parse(readFileSync(recorded, 'utf8')).browser;
    return { runtime, orders };
  });
}

const options = { host: { type: 'string' }, lessons: { type: 'boolean' } };
const { values, positionals: ids } = parseArgs({ options, allowPositionals: true });
const RECORDS = join(import.meta.dirname, values.lessons ? '../lessons' : '.', 'records.json');
const all = values.lessons
  ? readdirSync(LESSONS).flatMap((name) => writeLessonPrograms(name.replace('.txt', ''), readFileSync(join(LESSONS, name), 'utf8')))
  : readdirSync(DECKS).flatMap((name) => writePuzzles(readFileSync(join(DECKS, name), 'utf8')));

for (const [host, record] of Object.entries({ node: recordNode, browser: recordBrowser })) {
  if (values.host && values.host !== host) continue;
  const puzzles = all.filter((each) => ['any', host].includes(each.host) && (ids.length === 0 || ids.includes(each.id)));
  const made = record(puzzles);
  const records = JSON.parse(readFileSync(RECORDS, 'utf8'));
  puzzles.forEach(({ id }, i) => (records[id] = { ...records[id], [host]: made[i] }));
  const lines = all.map(({ id }) => `  ${JSON.stringify(id)}: ${JSON.stringify(records[id] ?? {})}`);
  writeFileSync(RECORDS, `{\n${lines.join(',\n')}\n}\n`);
}
