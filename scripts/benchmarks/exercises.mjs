// The built-in exercises, and those of kind "write" as programs that real Node can run.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '../..');

/** @typedef {{id: string, function: string, solution: string[], scenarios: {words: string, code: string[]}[]}} Exercise */

/** @param {string} folder @param {string} extension */
const textsIn = (folder, extension) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(extension))
    .map((name) => readFileSync(join(root, folder, name), 'utf8'));

const puzzles = textsIn('questions', '.json').flatMap((text) => JSON.parse(text).puzzles);

/** @type {Exercise[]} */
export const exercises = puzzles.filter(({ kind }) => kind === 'write');

/** @type {{id: string, code: string[], solution: string[]}[]} */
export const fixes = puzzles.filter(({ kind }) => kind === 'fix');

const props = textsIn('src/tutor/grade/props', '.js').join('\n');

/**
 * A scenario with its props, to put after a solution.
 * @param {{code: string[]}} scenario
 * @param {number[]} picks which of the running tasks finishes, each time
 */
export const staged = ({ code }, picks) =>
  `(() => {\nconst finishingPicks = [${picks}];\n${props}\n{\n${[code].flat().join('\n')}\n}\n})();`;

/**
 * A file for `node --test` that runs each scenario once, on mock timers.
 * @param {Exercise} exercise
 */
export function mockedTests({ solution, scenarios }) {
  const tests = scenarios.map(
    (scenario) => `test(${JSON.stringify(scenario.words)}, async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout', 'Date'] });
  const console = { log: t.mock.fn() };
  ${staged(scenario, [])}
  for (let ms = 0; ms < 800; ms += 50) {
    await new Promise(setImmediate);
    t.mock.timers.tick(50);
  }
  t.assert.ok(console.log.mock.callCount());
});`,
  );
  return ["const { test } = require('node:test');", ...solution, ...tests].join('\n');
}
