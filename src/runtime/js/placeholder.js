// What stands in for a response that nobody has seen. In the runtime's usual variant the body has
// every part, and each prints as the machine's text. In the other it has as little as the program
// can read without throwing, so a program whose own text depends on the body is refused.
'use strict';

const { markMachineText } = require('./console.js');

const BODY = 'the body of a response';
const FULL_TEXT = '<response data>';
const EMPTY_TEXT = '';
const source = native.bareSource();

/** @returns {never} */
function refuseUse() {
  native.refuse(`The program works through ${BODY}, which is not known without a network. Fetch a data: URL instead.`);
}

/** @param {RegExp} pattern */
const captured = (pattern) => Array.from(source.matchAll(pattern), (match) => match[1]);

/** What is tested for equality, as `name`, `.name` or `]`. Counters hold nothing of a body's. */
const compared = [
  ...captured(/(\.?[\w$]+|\])\s*[!=]==?/g),
  ...captured(/[!=]==?\s*(?:[\w$]+(?:\.[\w$]+)*(?=\.))?(\.?[\w$]+)/g),
  ...captured(/switch\s*\([^)]*?(\.?[\w$]+|\])\s*\)/g),
].filter((name) => !/^(\d|(true|false|null|undefined)$)/.test(name) &&
  !source.includes(`${name}++`) && !source.includes(`++${name}`));

/** No variant would be equal to the program's value, so neither could show the dependence.
 * @param {string} [key] of the part that is read */
function refuseIfCompared(key) {
  if (compared.some((name) => name[0] !== '.' || name === `.${key}`)) refuseUse();
}

/** Whether the program only ever goes on to a member of this name, or of a variable set to it.
 * @param {string} name @param {string[]} [seen] @returns {boolean} */
function isOnlySteppedThrough(name, seen = []) {
  if (!/^\w+$/.test(name) || seen.includes(name)) return false;
  const mention = /^\d/.test(name) ? `\\[${name}\\]` : `(?<![\\w'"/])${name}\\b(?!['"/:])`;
  const uses = [...source.matchAll(new RegExp(`${mention}(?:\\([^()]*\\))?\\s*`, 'g'))];
  return uses.length > 0 && uses.every(({ index, 0: use }) => {
    const before = source.slice(source.lastIndexOf('\n', index) + 1, index);
    const after = source.slice(index + use.length, index + use.length + 2);
    if (/^[.[]/.test(after) || /\b(const|let|var)\s+(\{[\w\s,]*)?$/.test(before)) return true;
    const alias = /\b(?:const|let|var)\s+(\w+)\s*=\s*[\w.[\]]+$/.exec(before)?.[1];
    return alias !== undefined && /^(;|\w|$)/.test(after) && isOnlySteppedThrough(alias, [...seen, name]);
  });
}

/** The body, or a part of it. @param {boolean} isEmpty @param {object} target @returns {any} */
function unknownValue(isEmpty, target) {
  const text = () => (isEmpty ? EMPTY_TEXT : FULL_TEXT);
  Object.assign(target, {
    toJSON: () => (isEmpty ? null : FULL_TEXT),
    [Symbol.for('nodejs.util.inspect.custom')]: text,
    [Symbol.toPrimitive]: (/** @type {string} */ hint) => (hint === 'number' ? refuseUse() : text()),
    [Symbol.iterator]: refuseUse,
  });
  /** A method may give another part, but nobody knows how often it would call back.
   * @param {() => unknown} result */
  const method = (result) => (/** @type {unknown[]} */ ...values) =>
    values.some((value) => typeof value === 'function') ? refuseUse() : result();
  /** @type {() => unknown} */
  const part = () => unknownValue(isEmpty, method(part));
  return new Proxy(target, {
    has: refuseUse,
    ownKeys: refuseUse,
    set: refuseUse,
    get(_, key) {
      if (typeof key === 'symbol' || ['then', 'toJSON', 'constructor'].includes(key)) return Reflect.get(target, key);
      refuseIfCompared(key);
      if (!isEmpty || isOnlySteppedThrough(key)) return part();
      return source.includes(`.${key}(`) ? method(() => undefined) : undefined;
    },
  });
}

function isEmptyVariant() {
  markMachineText(FULL_TEXT);
  return native.placeholder(BODY) === 1;
}

const placeholderJson = () => (isEmptyVariant() ? unknownValue(true, []) : unknownValue(false, {}));

const { parse } = JSON;

function placeholderText() {
  const body = isEmptyVariant() ? EMPTY_TEXT : FULL_TEXT;
  JSON.parse = (text, reviver) => (text === body && !reviver ? placeholderJson() : parse(text, reviver));
  return body;
}

const placeholderHeaders = () =>
  native.placeholder('the headers of a response') ? {} : { 'content-type': 'application/json' };

/** Called on the line that asks for the body, so that a refusal can name it. @param {string} method */
function startReading(method) {
  native.placeholder(BODY, method !== 'json');
  // Text cannot be watched as an object can, so the program must have no way to test it.
  if (method !== 'json') native.refuseTests(BODY, 'text bytes arrayBuffer blob');
}

module.exports = { placeholderHeaders, placeholderJson, placeholderText, startReading };
