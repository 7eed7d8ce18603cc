// Keeps the place in the lesson, shows it, and moves it on keys and clicks.
/* global byId, lesson, make, prose, counted, readCode, readRun, drawMachine, drawTimeline */

const MAX_CONSOLE_LINES = 300;
const PLAY_INTERVAL_MS = 1400;

const slider = /** @type {HTMLInputElement} */ (byId('slider'));
const orders = /** @type {HTMLSelectElement} */ (byId('orders'));

let position = lesson.runs.findIndex(({ number }) => number === lesson.first);
let run = readRun(lesson.runs[position]);
let index = -1; // before the first step, where the page opens with its overview
let player = 0;

/**
 * @param {Iterable<Element>} elements
 * @param {number} current
 */
function markCurrent(elements, current) {
  [...elements].forEach((element, i) => (element.ariaCurrent = i === current ? 'true' : null));
}

/**
 * Scrolls a line to the middle of its list, unless it is in view. Of a tall one, the start shows.
 * @param {HTMLElement} list
 * @param {Element | undefined} line
 */
function reveal(list, line) {
  if (!(line instanceof HTMLElement)) return;
  const top = line.offsetTop - list.scrollTop;
  const spare = list.clientHeight - line.offsetHeight;
  if (top < 1 || top >= spare) list.scrollTop = line.offsetTop - Math.max(spare, 0) / 2;
}

/** @param {number} line from 1, or 0 for none */
function drawCode(line) {
  const code = byId('code');
  code.querySelector('.pointed')?.classList.remove('pointed');
  markCurrent(code.children, line - 1);
  reveal(code, code.children[line - 1]);
}

/**
 * @param {HTMLElement} line of the console
 * @param {Step} step
 */
function linkTo(line, step) {
  line.title = `Go to step ${step.at + 1}`;
  line.onclick = () => {
    if (getSelection()?.isCollapsed === false && getSelection()?.containsNode(line, true)) return;
    setPlaying(false);
    show(step.at);
  };
  return line;
}

function drawConsole() {
  const writes = run.writes.filter(({ at }) => at <= index);
  const lines = writes.slice(-MAX_CONSOLE_LINES).map((step) => {
    const line = make('li', step.kind === 'error' ? 'uncaught' : '', make('bdi', '', step.written ?? ''));
    line.classList.toggle('fresh', step.at === index);
    return linkTo(line, step);
  });
  const earlier = writes.length - lines.length;
  if (earlier) lines.unshift(linkTo(make('li', 'more', counted(earlier, 'earlier line')), writes[earlier - 1]));
  if (run.untraced && index === run.steps.length - 1)
    lines.push(make('li', 'more', `${counted(run.untraced, 'more line')} after the trace stops`));
  byId('written').textContent = writes.length ? counted(writes.length, 'line') : '';
  byId('console').replaceChildren(...lines);
  reveal(byId('console'), lines.at(-1));
}

// The footer comes first, since the panels get the room that it leaves.
function draw() {
  const step = run.steps[Math.max(index, 0)];
  const hasOverview = !byId('overview').hidden;
  orders.selectedIndex = position;
  slider.max = String(run.steps.length - 1);
  slider.value = String(step.at);
  markCurrent(document.querySelectorAll('.station'), step.station);
  byId('why').ariaPressed = String(hasOverview);
  byId('clock').textContent = `${step.time} ms`;
  byId('position').textContent = `${index + 1} / ${run.steps.length}`;
  byId('sentence').replaceChildren(...prose(index < 0 ? 'Press → or Play to step through the program.' : step.sentence));
  byId('fork').replaceChildren(...prose(hasOverview ? '' : (step.fork ?? '')));
  drawCode(index < 0 ? (lesson.point[0]?.sentences[0].line ?? 0) : step.line);
  if (hasOverview) return;
  drawConsole();
  drawMachine(run.lanes, step);
}

/** @param {number} wanted */
function show(wanted) {
  index = Math.max(0, Math.min(wanted, run.steps.length - 1));
  byId('overview').hidden = true;
  draw();
}

function switchOverview() {
  if (!byId('overview').hidden) return show(index);
  byId('overview').hidden = false;
  draw();
}

/**
 * Shows another order, at the print where it parts from the one that was on show.
 * @param {number} wanted in lesson.runs
 */
function showRun(wanted) {
  if (lesson.runs.length < 2) return;
  const before = run.prints;
  position = (wanted + lesson.runs.length) % lesson.runs.length;
  run = readRun(lesson.runs[position]);
  drawTimeline(run);
  show(run.prints.find(({ written }, i) => written !== before[i]?.written)?.at ?? Infinity);
}

/**
 * @param {(step: Step) => boolean} stopsAt
 * @param {number} direction
 */
function move(stopsAt, direction) {
  let at = index + direction;
  while (run.steps[at] && !stopsAt(run.steps[at])) at += direction;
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
  t: (direction) => move(({ task, at }) => task !== run.steps[at - 1]?.task, direction),
  p: (direction) => move((step) => step.kind === 'print', direction),
  o: (direction) => showRun(position + direction),
  w: switchOverview,
  d: switchTheme,
};

/**
 * What the key says or, on a layout without Latin letters, what its place says on a US keyboard.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  return (/^[ -~]+$/.test(key) ? key : code.replace(/^Key/, '')).toLowerCase();
}

/** @param {KeyboardEvent} event */
function press(event) {
  const key = keyOf(event);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target === orders && [' ', 'arrowup', 'arrowdown'].includes(key)) return;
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

function drawOverview() {
  const notes = { heading: 'Notes', sentences: lesson.notes.map((text) => ({ line: null, text })) };
  for (const { heading, sentences } of [...lesson.point, ...lesson.race, notes]) {
    if (sentences.length) byId('overview').append(make('h2', '', heading ?? ''));
    for (const { line, text } of sentences)
      byId('overview').append(make('p', '', line ? make('small', '', `Line ${line} `) : '', ...prose(text)));
  }
}

function drawOrders() {
  const noun = lesson.random ? 'Sample' : 'Order';
  for (const { number, remark } of lesson.runs)
    orders.append(new Option(`${noun} ${number} of ${lesson.order_count}${remark && ` (${remark})`}`));
  const absent = lesson.order_count - lesson.runs.length;
  if (absent) orders.append(Object.assign(new Option(`${absent} more with --order N`), { disabled: true }));
  orders.hidden = byId('key-order').hidden = lesson.runs.length < 2;
}

function drawLesson() {
  document.title = `${lesson.title} · loopdrill`;
  byId('title').textContent = lesson.title;
  byId('host').textContent = lesson.host;
  for (const line of readCode()) byId('code').append(line);
  drawOverview();
  drawOrders();
  drawLoop();
  drawTimeline(run);
}

function listen() {
  const buttons = { first: 'home', back: 'arrowleft', next: 'arrowright', last: 'end', why: 'w', theme: 'd' };
  for (const [id, key] of Object.entries(buttons)) {
    byId(id).onclick = () => {
      setPlaying(false);
      KEYS[key](1);
    };
  }
  byId('play').onclick = () => setPlaying(!player);
  // Space presses a button that has the focus, so only the keyboard may leave it on one.
  for (const button of document.querySelectorAll('button'))
    button.addEventListener('click', (event) => event.detail && button.blur());
  slider.oninput = () => {
    const wanted = Number(slider.value);
    setPlaying(false);
    show(wanted);
  };
  orders.onchange = () => {
    showRun(orders.selectedIndex);
    orders.blur(); // gives the arrow keys back to the steps
  };
  document.addEventListener('keydown', press);
  window.addEventListener('resize', draw);
}

drawLesson();
listen();
draw();
