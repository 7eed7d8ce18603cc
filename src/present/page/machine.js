// Draws the call stack and the queues. Where they do not fit, what the step left alone gives way
// first, and whatever is left out is counted.
/* global byId, make, counted */
/* exported drawMachine */

/**
 * @typedef {{lane: Lane, waiting: Entry[], hasChanged: boolean}} LaneState
 * @typedef {{old: number, fresh: number, folds: (state: LaneState) => boolean}} Fit How many of a
 *   lane's earlier and new entries show, and which of the unchanged lanes shrink to a count.
 */

/** @type {Fit[]} from the roomiest */
const FITS = [
  { old: 24, fresh: 24, folds: () => false },
  ...[24, 8, 4, 2].map((old) => ({ old, fresh: 24, folds: isEmpty })),
  { old: 2, fresh: 24, folds: (state) => isEmpty(state) || state.lane.id === 'promises' },
  { old: 1, fresh: 24, folds: (state) => isEmpty(state) || ['promises', 'parked'].includes(state.lane.id) },
  { old: 2, fresh: 24, folds: () => true },
  ...[24, 8, 3, 1].map((fresh) => ({ old: 0, fresh, folds: () => true })),
];

/** @param {LaneState} state */
function isEmpty(state) {
  return state.waiting.length === 0;
}

/**
 * @param {Entry} entry
 * @param {boolean} isFresh
 */
function makeEntry(entry, isFresh) {
  const facts = [entry.line && `line ${entry.line}`, entry.detail].filter(Boolean).join(' · ');
  const item = make('li', `entry ${entry.state}`, make('bdi', '', entry.label), make('small', '', facts));
  item.classList.toggle('fresh', isFresh);
  const line = byId('code').children[entry.line - 1];
  item.onmouseenter = () => line?.classList.add('pointed');
  item.onmouseleave = () => line?.classList.remove('pointed');
  return item;
}

/**
 * @param {string} id
 * @param {string} title
 * @param {HTMLElement[]} items
 */
function makeRow(id, title, items) {
  const row = make('section', '', make('h2', '', title), make('ol', '', ...items));
  row.id = id;
  return row;
}

/**
 * @param {LaneState} state
 * @param {Step} step
 * @param {Fit} fit
 */
function makeLane({ lane, waiting, hasChanged }, step, fit) {
  /** @type {HTMLElement[]} */
  const items = [];
  const room = { old: fit.old, fresh: fit.fresh };
  let skipped = 0;
  const countSkipped = () => {
    if (skipped) items.push(make('li', 'more', `${skipped.toLocaleString('en')} more`));
    skipped = 0;
  };
  for (const entry of waiting) {
    const isFresh = entry.from === step.at;
    if (room[isFresh ? 'fresh' : 'old']-- > 0) {
      countSkipped();
      items.push(makeEntry(entry, isFresh));
    } else {
      skipped++;
    }
  }
  countSkipped();
  const row = makeRow(`lane-${lane.id}`, lane.title, items);
  row.classList.toggle('changed', hasChanged);
  return row;
}

/**
 * @param {Step} step
 * @param {Fit} fit
 */
function makeStack(step, fit) {
  const frames = step.stack.slice(-(fit.old + 1)).map((name) => make('li', 'entry', make('bdi', '', name)));
  if (step.depth > frames.length) frames.unshift(make('li', 'more', counted(step.depth - frames.length, 'outer call')));
  return makeRow('stack', 'Call stack', frames);
}

/** @param {LaneState[]} states */
function makeFolded(states) {
  const list = make('ul', '', ...states.map(({ lane, waiting }) => make('li', '', `${lane.title}: ${waiting.length || 'empty'}`)));
  list.id = 'folded';
  return list;
}

/**
 * @param {Lane[]} lanes
 * @param {Step} step
 */
function drawMachine(lanes, step) {
  const machine = byId('machine');
  const states = lanes.map((lane) => ({
    lane,
    waiting: lane.entries.filter(({ from, until }) => from <= step.at && step.at < until),
    hasChanged: lane.entries.some(({ from, until }) => from < until && (from === step.at || until === step.at)),
  }));
  for (const fit of FITS) {
    const folded = states.filter((state) => !state.hasChanged && fit.folds(state));
    const rows = states.filter((state) => !folded.includes(state)).map((state) => makeLane(state, step, fit));
    machine.replaceChildren(makeStack(step, fit), ...rows, makeFolded(folded));
    // As a last resort, the counts are scrolled to.
    const needed = machine.scrollHeight - (fit.old ? 0 : byId('folded').offsetHeight);
    if (needed <= machine.clientHeight) break;
  }
  machine.scrollTop = 0;
}
