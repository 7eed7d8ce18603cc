// Times whole processes, and prints tables.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** @param {string} word */
const quote = (word) => `'${word.replaceAll("'", `'\\''`)}'`;

/**
 * The median wall time of a command, in milliseconds. It must succeed, or give a wrong answer.
 * @param {string[]} command
 * @param {{runs?: number, prepare?: string[], lines?: number}} [options] `lines`: read only so many
 */
export function milliseconds(command, { runs = 60, prepare, lines } = {}) {
  const options = ['-i', '--runs', `${runs}`, '--warmup', runs > 5 ? '2' : '0', '--shell', lines ? 'sh' : 'none'];
  if (prepare) options.push('--prepare', prepare.map(quote).join(' '));
  options.push('--export-json', 'times.json', command.map(quote).join(' ') + (lines ? ` | head -n ${lines}` : ''));
  execFileSync('hyperfine', options, { stdio: 'ignore' });
  /** @type {{median: number, exit_codes: number[]}} */
  const { median, exit_codes } = JSON.parse(readFileSync('times.json', 'utf8')).results[0];
  if (exit_codes.some((code) => code !== 0 && code !== 1)) throw new Error(`failed: ${command.join(' ')}`);
  return median * 1000;
}

/**
 * One run of a command: its wall time, to 10 ms, and its largest process's peak resident memory.
 * @param {string[]} command
 */
export function once(command) {
  execFileSync('time', ['-f', '%e %M', '-o', 'once.txt', ...command], { stdio: 'ignore' });
  const [seconds, kibibytes] = readFileSync('once.txt', 'utf8').split(' ').map(Number);
  return { milliseconds: seconds * 1000, mebibytes: kibibytes / 1024 };
}

/**
 * What a command prints.
 * @param {string[]} command
 * @param {string} [input]
 */
export function output([program, ...words], input = '') {
  return execFileSync(program, words, { input, encoding: 'utf8', maxBuffer: 2 ** 30, stdio: 'pipe' });
}

/**
 * What a command prints as JSON, even for a wrong answer.
 * @param {string[]} command
 */
export function reply([program, ...words]) {
  return JSON.parse(spawnSync(program, [...words, '--json'], { encoding: 'utf8', maxBuffer: 2 ** 30 }).stdout);
}

/**
 * @param {string} title
 * @param {string[]} columns
 * @returns {(...cells: (string | number)[]) => void} prints one row
 */
export function table(title, columns) {
  /** @param {(string | number)[]} cells */
  const row = (...cells) => {
    const texts = cells.map((cell) => (typeof cell === 'string' ? cell : cell.toFixed(cell < 10 ? 2 : cell < 100 ? 1 : 0)));
    console.log(`| ${texts.join(' | ')} |`);
  };
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map((_, index) => (index ? '--:' : '---')));
  return row;
}
