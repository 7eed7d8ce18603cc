// The part of a differential test that is the same for every host.
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { simulateAll } from './simulate.mjs';

const BATCH_SIZE = 250;
const MOST_ROUNDS = 30;
const NODE_MAJOR = parseInt(process.versions.node);
const SKIPPED = 77;
// The largest share of the programs that may go unchecked, for each reason.
const CEILINGS = { incomplete: 0.02, undecided: 0.1 };

function fail(tally, { seed, code }, why) {
  tally.failed++;
  console.log(`seed ${seed}: ${why}\n${code}`);
}

/** Returns the programs that have a list of orders to check. */
function simulate(tally, tool, programs) {
  const traced = simulateAll(tool, programs);
  const untraced = simulateAll(tool, programs, '--untraced');
  return programs.flatMap((program, i) => {
    const { orders, complete, problem } = traced[i];
    tally.programs++;
    if (problem) {
      tally.refused++;
      fail(tally, program, `refused: ${JSON.stringify(problem)}`);
      return [];
    }
    tally.racy += orders.filter(({ needs }) => needs.length === 0).length > 1;
    tally.incomplete += !complete;
    if (complete && !isDeepStrictEqual(orders, untraced[i].orders)) fail(tally, program, 'tracing changes the orders');
    return complete ? [{ ...program, orders, unlistedRuns: 0 }] : [];
  });
}

// The programs' files exist, and one that is `warm` has no cold call that could be slow.
const isPossible = ({ needs }, { warm }) =>
  needs.every((need) => need === `node-${NODE_MAJOR}` || (need === 'slow-start' && !warm));

/** Whether the run leaves the question open. */
function needsAnotherRun(tally, program, { text, exit, stalled }, { title, tries, isLastRound }) {
  const place = program.orders.findIndex((order) => isPossible(order, program) && order.lines.join('\n') === text && order.exit === exit);
  if (place >= 0) {
    tally.conditional += program.orders[place].needs.length > 0;
    tally.usual += place === 0 && program.orders.length > 1;
    tally.unlistedOnce += program.unlistedRuns;
    return false;
  }
  tally.stalled += stalled;
  program.unlistedRuns += !stalled;
  if (!stalled) console.log(`seed ${program.seed}: not listed: ${text.replaceAll('\n', ' ')}`);
  if (program.unlistedRuns < tries) {
    tally.undecided += isLastRound;
    if (isLastRound) console.log(`seed ${program.seed}: the machine is too busy to tell`);
    return !isLastRound;
  }
  const [usual] = program.orders;
  fail(tally, program, `${title} printed ${text.replaceAll('\n', ' ')} (exit ${exit})\nthe usual order is ${usual.lines.join(' ')}`);
  return false;
}

export function skipUnlessModelledNode() {
  if ([24, 26].includes(NODE_MAJOR) && process.platform === 'linux') return;
  console.log('This test needs Node 24 or 26 on Linux.');
  process.exit(SKIPPED);
}

export function readArguments(script) {
  const { values, positionals: [tool] } = parseArgs({
    options: {
      seed: { type: 'string', default: '1' },
      count: { type: 'string', default: '300' },
      // A collection or a page fault can pause a run without its stalling.
      tries: { type: 'string', default: '2' },
    },
    allowPositionals: true,
  });
  if (!tool) throw new Error(`usage: node ${script} PATH/TO/simulate [--seed FIRST] [--count N] [--tries N]`);
  return { tool, seed: Number(values.seed), count: Number(values.count), tries: Number(values.tries) };
}

/**
 * Prints each failure and then a tally, and returns the exit code. `runForReal(programs, round)` gives
 * {text, exit, stalled} for each program, which fails once `tries` runs that did not stall are
 * unlisted. In the tally, `usual` counts the racy programs whose real order was the simulator's first,
 * and `conditional` the real orders that need something.
 */
export async function compareWithRealHost({ tool, seed, count, tries, title, makeProgram, runForReal }) {
  const tally = {
    programs: 0, racy: 0, incomplete: 0, refused: 0, usual: 0, conditional: 0,
    stalled: 0, unlistedOnce: 0, undecided: 0, failed: 0,
  };
  const end = seed + count;
  for (let first = seed; first < end; first += BATCH_SIZE) {
    const length = Math.min(BATCH_SIZE, end - first);
    let open = simulate(tally, tool, Array.from({ length }, (_, i) => makeProgram(first + i)));
    for (let round = 1; open.length > 0; round++) {
      const runs = await runForReal(open, round);
      const isLastRound = round === MOST_ROUNDS;
      open = open.filter((program, i) => needsAnotherRun(tally, program, runs[i], { title, tries, isLastRound }));
    }
  }
  const exceeded = Object.keys(CEILINGS).filter((reason) => tally[reason] > CEILINGS[reason] * count);
  for (const reason of exceeded) console.log(`${tally[reason]} of ${count} programs are ${reason}: over ${CEILINGS[reason] * 100}%`);
  console.log(JSON.stringify(tally));
  return tally.programs > 0 && tally.failed === 0 && exceeded.length === 0 ? 0 : 1;
}
