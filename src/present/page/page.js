// Steps through the lesson that page.c embeds. A puzzle's text only ever enters the page as text
// nodes.
'use strict';

/**
 * @typedef {{line: number | null, printed: string | null, error: string | null, stack: string[],
 *   kind: string, queue: string | null, time: number, task: number, station: number, sentence: string}} Step
 * @typedef {{label: string, line: number | null, detail?: string, state?: string, from: number,
 *   until: number}} Entry
 * @typedef {{id: string, title: string, entries: Entry[]}} Lane
 * @typedef {{number: number, remark: string, steps: Step[], lanes: Lane[]}} Run
 * @typedef {{title: string, host: string, random: boolean, order_count: number, first: number,
 *   code: [string, string][][], stations: string[], notes: string[], runs: Run[]}} Lesson
 * @typedef {(step: Step, before: Step | undefined) => boolean} Stride
 */

const MAX_ENTRIES = 24;
const MAX_CONSOLE_LINES = 300;
const MAX_MARKS = 400;
const PLAY_INTERVAL_MS = 1400;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Lesson} */
const lesson = JSON.parse(byId('lesson').textContent ?? '');
const slider = /** @type {HTMLInputElement} */ (byId('slider'));
const orders = /** @type {HTMLSelectElement} */ (byId('orders'));

let run = lesson.runs[0];
let index = 0;
let player = 0;

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** @param {string} sentence with `backticks` around code */
function prose(sentence) {
  return sentence.split('`').map((part, i) => (i % 2 ? make('code', '', part) : part));
}

/** @param {Step[]} steps */
function printsOf(steps) {
  return steps.flatMap((step, at) => (step.printed === null ? [] : [{ at, text: step.printed }]));
}

/**
 * @param {Iterable<Element>} elements
 * @param {number} current
 */
function markCurrent(elements, current) {
  [...elements].forEach((element, i) => (element.ariaCurrent = i === current ? 'true' : null));
}

/** @param {Step} step */
function drawCode(step) {
  const code = byId('code');
  markCurrent(code.children, (step.line ?? 0) - 1);
  const line = code.querySelector('[aria-current]');
  if (!(line instanceof HTMLElement)) return;
  const top = line.offsetTop - code.scrollTop;
  if (top < 0 || top + line.offsetHeight > code.clientHeight)
    code.scrollTop = line.offsetTop - code.clientHeight / 2;
}

function drawConsole() {
  const written = run.steps.slice(0, index + 1).filter((step) => (step.printed ?? step.error) !== null);
  const lines = written.slice(-MAX_CONSOLE_LINES).map((step) => {
    const style = step.error ? 'uncaught' : step === run.steps[index] ? 'fresh' : '';
    return make('li', style, make('bdi', '', step.printed ?? step.error ?? ''));
  });
  byId('console').replaceChildren(...lines);
  byId('console').scrollTop = byId('console').scrollHeight;
}

/** @param {Entry} entry */
function makeEntry(entry) {
  const facts = [entry.line && `line ${entry.line}`, entry.detail].filter(Boolean).join(' · ');
  const item = make('li', `entry ${entry.state ?? ''}`, entry.label, make('small', '', facts));
  item.classList.toggle('fresh', entry.from === index);
  const line = byId('code').children[(entry.line ?? 0) - 1];
  item.onmouseenter = () => line?.classList.add('pointed');
  item.onmouseleave = () => line?.classList.remove('pointed');
  return item;
}

/** @param {Lane} lane */
function makeLane(lane) {
  const waiting = lane.entries.filter((entry) => entry.from <= index && index < entry.until);
  const list = make('ol', '', ...waiting.slice(0, MAX_ENTRIES).map(makeEntry));
  if (waiting.length > MAX_ENTRIES) list.append(make('li', 'more', `and ${waiting.length - MAX_ENTRIES} more`));
  const section = make('section', '', make('h2', '', lane.title), list);
  section.id = `lane-${lane.id}`;
  return section;
}

/** @param {number} wanted */
function show(wanted) {
  index = Math.max(0, Math.min(wanted, run.steps.length - 1));
  const step = run.steps[index];
  byId('code').querySelector('.pointed')?.classList.remove('pointed');
  markCurrent(document.querySelectorAll('.station'), step.station);
  byId('stack').replaceChildren(...step.stack.slice(-MAX_ENTRIES).map((name) => make('li', 'entry', name)));
  byId('lanes').replaceChildren(...run.lanes.map(makeLane));
  byId('sentence').replaceChildren(...prose(step.sentence));
  byId('clock').textContent = `${Math.round(step.time)} ms`;
  byId('position').textContent = `${index + 1} / ${run.steps.length}`;
  slider.value = String(index);
  drawCode(step);
  drawConsole();
}

/**
 * @param {string} className
 * @param {number} from
 * @param {number} [until]
 */
function makeMark(className, from, until) {
  const mark = make('span', className);
  const percent = 100 / Math.max(run.steps.length - 1, 1);
  mark.style.left = `${from * percent}%`;
  if (until !== undefined) mark.style.width = `${(until - from) * percent}%`;
  return mark;
}

function drawTimeline() {
  const last = run.steps.length - 1;
  /** @type {<T>(marks: T[]) => T[]} */
  const thin = (marks) => marks.filter((_, i) => i % Math.ceil(marks.length / MAX_MARKS) === 0);
  const starts = thin(run.steps.flatMap((step, at) => (step.kind === 'start' ? [at] : [])));
  const bands = starts.map((at, i) => {
    const { queue } = run.steps[at];
    const colour = !queue ? 'script' : ['ticks', 'microtasks'].includes(queue) ? 'micro' : '';
    return makeMark(`band ${colour}`, at, starts[i + 1] ?? last);
  });
  byId('marks').replaceChildren(...bands, ...thin(printsOf(run.steps)).map(({ at }) => makeMark('dot', at)));
  slider.max = String(last);
}

/**
 * Shows another order, at the print where it parts from the one that was on show.
 * @param {number} position in lesson.runs
 */
function showRun(position) {
  const before = printsOf(run.steps);
  orders.selectedIndex = (position + lesson.runs.length) % lesson.runs.length;
  run = lesson.runs[orders.selectedIndex];
  drawTimeline();
  show(printsOf(run.steps).find(({ text }, i) => text !== before[i]?.text)?.at ?? index);
}

/**
 * @param {Stride} stopsAt
 * @param {number} direction
 */
function move(stopsAt, direction) {
  let at = index + direction;
  while (run.steps[at] && !stopsAt(run.steps[at], run.steps[at - 1])) at += direction;
  show(at);
}

/** @param {boolean} plays */
function setPlaying(plays) {
  clearInterval(player);
  byId('play').textContent = plays ? 'Pause' : 'Play';
  player = plays ? window.setInterval(playOneStep, PLAY_INTERVAL_MS) : 0;
  if (plays) show(index === run.steps.length - 1 ? 0 : index + 1);
}

function playOneStep() {
  show(index + 1);
  if (index === run.steps.length - 1) setPlaying(false);
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = isDark ? 'light' : 'dark';
}

/** @type {Record<string, (direction: number) => void>} */
const KEYS = {
  arrowright: () => show(index + 1),
  arrowleft: () => show(index - 1),
  arrowdown: () => move((step) => step.kind === 'start', 1),
  arrowup: () => move((step) => step.kind === 'start', -1),
  home: () => show(0),
  end: () => show(Infinity),
  t: (direction) => move((step, before) => step.task !== before?.task, direction),
  p: (direction) => move((step) => step.printed !== null, direction),
  o: (direction) => showRun(orders.selectedIndex + direction),
  d: switchTheme,
};

/** @param {KeyboardEvent} event */
function press(event) {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey || event.target === orders) return;
  if (key === ' ' && !(event.target instanceof HTMLButtonElement)) {
    setPlaying(!player);
  } else if (Object.hasOwn(KEYS, key)) {
    setPlaying(false);
    KEYS[key](event.shiftKey ? -1 : 1);
  } else {
    return;
  }
  event.preventDefault();
}

function drawLoop() {
  const stations = lesson.stations.map((name) => make('li', '', make('span', 'station', name)));
  const ring = make('ol', '', ...stations.slice(1, lesson.stations.at(-1) === 'exit' ? -1 : undefined));
  ring.id = 'ring';
  byId('loop').append(stations[0], make('li', '', ring), ...stations.slice(1 + ring.children.length));
}

function drawLesson() {
  document.title = `${lesson.title} · loopdrill`;
  byId('title').textContent = lesson.title;
  byId('host').textContent = lesson.host;
  for (const runs of lesson.code)
    byId('code').append(make('li', '', ...runs.map(([style, text]) => make('span', style, text)), '\n'));
  byId('notes').append(...lesson.notes.map((note) => make('li', '', ...prose(note))));
  for (const { number, remark } of lesson.runs)
    orders.append(new Option(`Order ${number} of ${lesson.order_count}${remark && ` (${remark})`}`));
  orders.hidden = lesson.order_count < 2;
  drawLoop();
}

function listen() {
  const buttons = { first: 'home', back: 'arrowleft', next: 'arrowright', last: 'end', theme: 'd' };
  for (const [id, key] of Object.entries(buttons)) {
    byId(id).onclick = () => {
      setPlaying(false);
      KEYS[key](1);
    };
  }
  byId('play').onclick = () => setPlaying(!player);
  slider.oninput = () => show(Number(slider.value));
  orders.onchange = () => {
    showRun(orders.selectedIndex);
    orders.blur(); // gives the arrow keys back to the steps
  };
  document.addEventListener('keydown', press);
}

drawLesson();
listen();
showRun(lesson.runs.findIndex(({ number }) => number === lesson.first));
show(0);
