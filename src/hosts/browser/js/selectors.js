// Selectors: tags, ids, classes, attributes, first and last children, and the four combinators.
'use strict';

const { domError } = require('../../../runtime/js/members.js');

/**
 * @typedef {import('./element.js').Element} Element
 * @typedef {(element: Element) => boolean} Test
 */

const TOKEN =
  /\s*([,>+~])\s*|\s+|([#.:]?)([\w\u0080-\uffff-]+|\*)|\[\s*([\w-]+)\s*(?:([~^$*]?=)\s*(?:"([^"]*)"|'([^']*)'|([\w-]+))\s*)?\]/y;

/** @type {Record<string, (value: string, wanted: string) => boolean>} */
const COMPARISONS = {
  '=': (value, wanted) => value === wanted,
  '~=': (value, wanted) => value.split(/\s+/).includes(wanted),
  '^=': (value, wanted) => value.startsWith(wanted),
  '$=': (value, wanted) => value.endsWith(wanted),
  '*=': (value, wanted) => value.includes(wanted),
};

/** @type {Record<string, Test>} */
const PSEUDO_CLASSES = {
  'first-child': (element) => !element.previousElementSibling,
  checked: (element) => (element.localName === 'option' ? native.refuse('`:checked` is not simulated for options.') : Reflect.get(element, 'checked') === true),
  'last-child': (element) => !element.nextElementSibling,
};

/** @param {string} name @param {string | undefined} operator @param {string} wanted @returns {Test} */
const attributeTest = (name, operator, wanted) => (element) => {
  const value = element.getAttribute(name);
  return value !== null && (!operator || COMPARISONS[operator](value, wanted));
};

/** @param {RegExpExecArray} token @returns {Test | undefined} */
function simpleTest([, , prefix, word, attribute, operator, ...quoted]) {
  if (attribute) return attributeTest(attribute, operator, quoted.find((it) => it !== undefined) ?? '');
  if (prefix === '#') return attributeTest('id', '=', word);
  if (prefix === '.') return attributeTest('class', '~=', word);
  if (prefix === ':') return PSEUDO_CLASSES[word];
  return (element) => word === '*' || element.localName === word.toLowerCase();
}

/** Passes the elements that the combinator leads to from one that passes `left`. @param {Test} left @param {string} combinator @returns {Test} */
function combine(left, combinator) {
  /** @param {any} element @returns {Element | null} */
  const back = (element) => ('+~'.includes(combinator) ? element.previousElementSibling : element.parentElement);
  const isDistant = ' ~'.includes(combinator);
  return (element) => {
    for (let at = back(element); at; at = isDistant ? back(at) : null) if (left(at)) return true;
    return false;
  };
}

/** @param {unknown} selector @returns {Test} */
function compileSelector(selector) {
  const text = String(selector).trim();
  if (!text) throw domError('The provided selector is empty.', 'SyntaxError');
  /** @type {Test[][]} each must pass as a whole */
  const alternatives = [[]];
  /** @param {Test[]} tests @returns {Test} */
  const all = (tests) => (element) => tests.every((test) => test(element));
  const unknown = () => native.refuse(`The simulator does not understand the selector \`${text}\`.`);
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < text.length; ) {
    const token = TOKEN.exec(text) ?? unknown();
    const tests = alternatives[alternatives.length - 1];
    const combinator = token[1] ?? (token[0].trim() ? undefined : ' ');
    if (combinator === ',') alternatives.push([]);
    else if (combinator) tests.push(combine(all(tests.splice(0)), combinator));
    else tests.push(simpleTest(token) ?? unknown());
  }
  return (element) => alternatives.some((tests) => all(tests)(element));
}

module.exports = { compileSelector: (/** @type {unknown} */ selector) => native.unmetered(() => compileSelector(selector)) };
