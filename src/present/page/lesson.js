// Reads the lesson that page.c embeds, and makes elements of its text. A puzzle's text only ever
// enters the page as text nodes. This is the first of the scripts that page.c joins into one.
/* exported readCode, readRun, prose, counted */
'use strict';

/**
 * @typedef {{heading: string | null, sentences: {line: number | null, text: string}[]}} Section
 * @typedef {{number: number, remark: string, print_count: number, steps: number[][],
 *   lanes: {id: string, title: string, entries: number[][]}[], fork_prints: number[],
 *   fork_reasons: Section[]}} StoredRun
 * @typedef {{title: string, host: string, random: boolean, order_count: number, first: number,
 *   stations: string[], point: Section[], race: Section[], notes: string[], texts: string[],
 *   code: number[][], runs: StoredRun[]}} Lesson
 *
 * @typedef {{at: number, kind: string, sentence: string, written: string | undefined, line: number,
 *   isMicro: boolean, task: number, station: number, time: number, depth: number, stack: string[],
 *   fork?: string}} Step `written` is its line in the console, and `stack` the innermost frames
 * @typedef {{label: string, detail: string, state: string, line: number, from: number,
 *   until: number}} Entry
 * @typedef {{id: string, title: string, entries: Entry[]}} Lane
 * @typedef {{steps: Step[], prints: Step[], writes: Step[], forks: Step[], lanes: Lane[],
 *   untraced: number}} Run `untraced` counts the prints after the trace stops
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Lesson} */
const lesson = JSON.parse(byId('lesson').textContent ?? '');
const texts = ['', ...lesson.texts]; // page.c counts them from 1, and has 0 for none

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

/** @param {string} sentence with `backticks` around code, which takes its own direction */
function prose(sentence) {
  return sentence.split('`').map((part, i) => (i % 2 ? make('code', '', make('bdi', '', part)) : part));
}

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** The lines of the program. A whole string takes its own direction, as it will in the console. */
function readCode() {
  return lesson.code.map((row) => {
    const line = make('li', '');
    for (let i = 0; i < row.length; i += 2) {
      const [style, text] = [texts[row[i]], texts[row[i + 1]]];
      line.append(make(style === 'string' && text[0] === text.at(-1) ? 'bdi' : 'span', style, text));
    }
    line.append('\n');
    return line;
  });
}

/**
 * @param {number[]} row
 * @param {number} at
 * @returns {Step}
 */
function readStep([kind, sentence, written, line, isMicro, task, station, time, depth, ...stack], at) {
  return {
    at, line, task, station, time, depth,
    kind: texts[kind],
    sentence: texts[sentence],
    written: written ? texts[written] : undefined,
    isMicro: isMicro === 1,
    stack: stack.map((name) => texts[name]),
  };
}

/**
 * @param {number[]} row
 * @returns {Entry}
 */
function readEntry([label, detail, state, line, from, until]) {
  return { label: texts[label], detail: texts[detail], state: texts[state], line, from, until };
}

/**
 * @param {StoredRun} stored
 * @returns {Run}
 */
function readRun(stored) {
  const steps = stored.steps.map(readStep);
  const prints = steps.filter((step) => step.kind === 'print');
  // A fork is told at the print that differs, and where the loop picked the task that leads to it.
  const forks = stored.fork_prints.map((print, i) => {
    const step = prints[print] ?? steps[steps.length - 1];
    step.fork = stored.fork_reasons[i].sentences.map(({ text }) => text).join(' ');
    const start = steps.find(({ task }) => task === step.task) ?? step;
    if (step.kind === 'print' && step.task > (prints[print - 1]?.task ?? 0)) start.fork = step.fork;
    return step;
  });
  return {
    steps, prints, forks,
    writes: steps.filter((step) => step.written !== undefined),
    lanes: stored.lanes.map((lane) => ({ ...lane, entries: lane.entries.map(readEntry) })),
    untraced: stored.print_count - prints.length,
  };
}
