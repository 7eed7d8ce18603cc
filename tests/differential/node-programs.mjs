// Random programs for Node.
import { MICROTASKS, createRandom, generateProgram } from './generate.mjs';

export const ALONE_EVERY = 20; // starting a process costs as much as running twenty programs in one

const SCHEDULERS = [
  ...MICROTASKS,
  (g, callback) => `process.nextTick(${callback});`,
  (g, callback) => `process.nextTick(${callback});`,
  (g, callback) => `setImmediate(${callback});`,
];

const delay = (g) => g.pick([0, 0, 0, 0, 1, 1, 2, 3, 4, 5, 8, 10, 12, 20]);

const TIMERS = [
  (g, callback) => `setTimeout(${callback}, ${delay(g)});`,
  (g, callback) => `setTimeout(${callback}, ${delay(g)});`,
  (g, callback) => `setImmediate(${callback});`,
  (g, callback) => `timers.setTimeout(${delay(g)}).then(${callback});`,
  (g, callback) =>
    `{ let beats = 0; const id = setInterval(() => { ${g.log()} ` +
    `if (++beats === 2) { clearInterval(id); (${callback})(); } }, ${delay(g)}); }`,
  (g, callback) =>
    `{ const id = setTimeout(() => { ${g.log()} }, ${delay(g)}); ` +
    `${g.pick(['setImmediate', 'setTimeout'])}(() => { ${g.pick(['clearTimeout(id)', 'id.refresh()'])}; (${callback})(); }); }`,
];

const IO = [
  (g, callback) => `fs.stat('/', ${callback});`,
  (g, callback) => `fs.readFile(process.argv[1], () => (${callback})());`,
  (g, callback) => `fs.promises.readFile(process.argv[1]).then(() => (${callback})());`,
  (g, callback) =>
    `{ const { port1, port2 } = new MessageChannel(); port2.once('message', () => port2.close(() => (${callback})())); ` +
    `port2.once('message', () => { ${g.log()} }); port1.postMessage(1); }`,
];

// What would reach past the end of a program, were it to share its process.
const ENDINGS = [
  (g, callback) => `setTimeout(${callback}, ${delay(g)}).unref();`,
  (g, callback) => `setImmediate(${callback}).unref();`,
  (g, callback) => `process.once('${g.pick(['beforeExit', 'exit'])}', ${callback});`,
  (g, callback) =>
    `${g.pick(['setTimeout', 'setImmediate', 'process.nextTick'])}(() => { (${callback})(); throw 'up'; });`,
  (g, callback) => `Promise.reject('unhandled').finally(${callback});`,
];

const HEARING = ['uncaughtException', 'unhandledRejection'].map(
  (event) => `process.on('${event}', () => console.log('${event}'));\n`,
);

function imports(code, form) {
  const modules = Object.entries({ fs: 'fs', timers: 'timers/promises' }).filter(([name]) =>
    code.includes(`${name}.`),
  );
  return modules
    .map(([name, id]) =>
      form === 'module' ? `import ${name} from '${id}';\n` : `const ${name} = require('${id}');\n`,
    )
    .join('');
}

/** A program that is `alone` needs a process of its own. */
export function nodeProgram(seed) {
  const random = createRandom(seed);
  const alone = seed % ALONE_EVERY === 0;
  const form = alone && random.chance(0.4) ? 'module' : 'script';
  const tasks = alone
    ? [...TIMERS, ...IO, ...ENDINGS, ...ENDINGS]
    : random.pick([[], [], TIMERS, [...TIMERS, ...IO]]);
  const body = generateProgram(random, { schedulers: SCHEDULERS, tasks, mostTasks: 3 });
  // A rejection can go unhandled for a while before something awaits it.
  const listeners = alone ? HEARING.filter(() => random.chance(0.6)).join('') : HEARING[1];
  const lastAwait = form === 'module' ? "await null; console.log('resumed');\n" : '';
  return {
    seed,
    alone,
    warm: !alone,
    host: 'node',
    form,
    code: imports(body, form) + listeners + body + lastAwait,
  };
}
