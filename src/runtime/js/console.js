// The console's rarer methods, and the parts of formatting that call back into the program.
'use strict';

/** @type {Margin} */
const margin = { indent: '', unfinished: '', machineText: '' };
native.setMargin(margin);

const UNLIMITED = 2 ** 30;
const GROUP_INDENT = '  ';

/** @param {number | null | undefined} option @param {number} otherwise */
const limit = (option, otherwise) =>
  option === null ? UNLIMITED : Math.min(option ?? otherwise, UNLIMITED);

/** util.inspect @param {unknown} value @param {any} [options] @param {number | null} [depth] */
function inspect(value, options, depth) {
  if (typeof options !== 'object' || !options) options = { showHidden: options, depth };
  for (const name of ['colors', 'getters', 'numericSeparator', 'showProxy', 'sorted']) {
    if (options[name])
      native.refuse(`The simulator does not have the \`${name}\` option of \`inspect\`.`);
  }
  if (options.compact === true || options.customInspect === false || 'maxStringLength' in options) {
    native.refuse('The simulator does not have this option of `inspect`.');
  }
  return native.inspect(
    value,
    limit(options.depth, 2),
    limit(options.breakLength, 80),
    limit(options.maxArrayLength, 100),
    limit(options.compact, 3),
    Boolean(options.showHidden),
  );
}
inspect.custom = Symbol.for('nodejs.util.inspect.custom');
native.refuseMembers(inspect, 'inspect', 'colors defaultOptions styles');

/** @param {Function} method @param {any} value @param {number} depth */
function callCustomInspect(method, value, depth) {
  const isPrototype = value.constructor?.prototype === value;
  return isPrototype ? value : method.call(value, depth, { depth, stylize: String }, inspect);
}

/** Whether the program, rather than the language, gave the object its conversion. @param {any} value */
function hasOwnConversion(value) {
  const isTheProgram = (/** @type {unknown} */ method) =>
    typeof method === 'function' &&
    !Function.prototype.toString.call(method).includes('[native code]');
  return (
    typeof value === 'function' || [value.toString, value[Symbol.toPrimitive]].some(isTheProgram)
  );
}

/** @param {unknown} value */
function toJson(value) {
  try {
    return String(JSON.stringify(value));
  } catch (error) {
    if (error instanceof TypeError && error.message.includes('circular')) return '[Circular]';
    throw error;
  }
}

/** The value that a `%` specifier prints. @param {string} specifier @param {any} value */
function convert(specifier, value) {
  if (specifier === 's') return hasOwnConversion(value) ? String(value) : value;
  if (specifier === 'j') return toJson(value);
  if (typeof value === 'symbol') return NaN;
  if (specifier === 'f') return parseFloat(value);
  if (typeof value === 'bigint') return value;
  return specifier === 'i' ? parseInt(value) : Number(value);
}

/** Prints the text's whole lines, and keeps the rest for the next print. @param {string} text */
function write(text) {
  const end = text.lastIndexOf('\n');
  if (end >= 0) {
    const { indent } = margin;
    margin.indent = '';
    native.print(text.slice(0, end));
    margin.indent = indent;
  }
  margin.unfinished += text.slice(end + 1);
}

/** @type {Map<string, number>} */
const counts = new Map();
/** @type {Map<string, number>} */
const startTimes = new Map();

/** @param {string} label @param {unknown[]} values */
function printTime(label, values) {
  const start = startTimes.get(label);
  if (start === undefined) return;
  const ms = native.readClock() - start;
  const figure = ms < 1000 ? `${Number(ms.toFixed(3))}ms` : `${(ms / 1000).toFixed(3)}s`;
  native.printWithMachineText(
    `${label}: `,
    figure,
    values.length ? native.format('', ...values) : '',
  );
}

module.exports = {
  inspect,
  callCustomInspect,
  convert,
  write,
  /** Wherever it is printed, any text will do. @param {string} text */
  markMachineText: (text) => void (margin.machineText = text),
  finishLine: () => void (margin.unfinished && write('\n')),

  /** @param {unknown} condition @param {unknown[]} values */
  assert(condition, ...values) {
    if (condition) return;
    if (typeof values[0] === 'string')
      native.print(`Assertion failed: ${values[0]}`, ...values.slice(1));
    else native.print('Assertion failed', ...values);
  },
  clear() {},
  count(label = 'default') {
    const count = (counts.get(`${label}`) ?? 0) + 1;
    counts.set(`${label}`, count);
    native.print(`${label}: ${count}`);
  },
  countReset(label = 'default') {
    counts.delete(`${label}`);
  },
  /** @param {unknown} value @param {object} [options] */
  dir(value, options) {
    const text = inspect(value, options);
    if (Object(value) === value) native.printWithObject('', text, '');
    else native.print(text);
  },
  /** @param {unknown[]} values */
  group(...values) {
    if (values.length > 0) native.print(...values);
    margin.indent += GROUP_INDENT;
  },
  groupEnd() {
    margin.indent = margin.indent.slice(GROUP_INDENT.length);
  },
  /** @param {unknown} data @param {string[]} [columns] */
  table(data, columns) {
    if (typeof data !== 'object' || data === null) native.print(data);
    else native.printWithObject('', require('./console-table.js')(data, columns), '');
  },
  time(label = 'default') {
    if (!startTimes.has(`${label}`)) startTimes.set(`${label}`, native.readClock());
  },
  timeEnd(label = 'default') {
    printTime(`${label}`, []);
    startTimes.delete(`${label}`);
  },
  /** @param {unknown[]} values */
  timeLog(label = 'default', ...values) {
    printTime(`${label}`, values);
  },
  /** @param {unknown[]} values */
  trace(...values) {
    const error = new Error(native.format(...values));
    native.print(Object.defineProperty(error, 'name', { value: 'Trace' }));
  },
};
