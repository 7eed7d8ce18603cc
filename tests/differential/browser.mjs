#!/usr/bin/env node
// Compares the simulator with Chromium, over seeded random programs. It fails if Chromium prints an
// order that the simulator does not list, or if tracing changes the list.
import { launchChromium } from '../recorders/chromium.mjs';
import { browserProgram } from './browser-programs.mjs';
import { compareWithRealHost, readArguments } from './compare.mjs';

// Runs in the page. A run has stalled when the machine broke the model's bounds on time.
async function runInPage(programs) {
  const PATIENCE = 1500;
  const QUIET = 15;
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  // A message's task starts at timer nesting level 0, as a script does.
  const freshTask = (task) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = task;
    port2.postMessage(0);
  };

  async function run({ code, mostLines, fewestLines }) {
    const lines = [];
    const ended = new AbortController();
    let stalled = false;
    let lastSet = Infinity;
    const watch = (start) => (callback, delay = 0, ...args) => {
      let due = performance.now() + Math.max(delay, 1);
      stalled ||= performance.now() - lastSet > 0.8;
      lastSet = performance.now();
      return start(() => {
        stalled ||= performance.now() - due > (delay >= 32 ? 12 : delay < 4 ? 7 : 4);
        due += Math.max(delay, 1);
        lastSet = Infinity;
        callback(...args);
      }, delay);
    };
    const scope = {
      console: { log: (line) => lines.push(line) },
      setTimeout: watch(setTimeout),
      setInterval: watch(setInterval),
      addEventListener: (type, listener) => addEventListener(type, listener, { signal: ended.signal }),
    };
    const program = new Function(...Object.keys(scope), code);
    const began = performance.now();
    await new Promise((resolve) => freshTask(() => resolve(program(...Object.values(scope)))));
    const elapsed = () => performance.now() - began;
    while (lines.length < mostLines && elapsed() < (lines.length < fewestLines ? PATIENCE : 250)) await sleep(QUIET);
    await sleep(QUIET);
    ended.abort();
    return { text: lines.join('\n'), exit: 0, stalled };
  }

  const runs = [];
  for (const program of programs) runs.push(await run(program));
  return runs;
}

const options = readArguments('browser.mjs');
const browser = await launchChromium();
const page = await browser.newPage();

function runForReal(programs) {
  return page.evaluate(runInPage, programs.map(({ code, orders }) => {
    const counts = orders.map(({ lines }) => lines.length);
    return { code, mostLines: Math.max(...counts), fewestLines: Math.min(...counts) };
  }));
}

process.exitCode = await compareWithRealHost({ ...options, title: 'Chromium', makeProgram: browserProgram, runForReal });
await browser.close();
