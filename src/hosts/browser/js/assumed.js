// A puzzle that is only a script often speaks of a page that it does not supply. Markup in its
// comments is taken for that page. Failing that, an element that it looks up is taken to exist.
'use strict';

const { beforeDispatch, listenerCount } = require('../../../runtime/js/event-target.js');
const { document } = require('./document.js');
const { createElement, createUnknownElement } = require('./html-elements.js');
const { beforeMutation, unobserved, watchesSubtree } = require('./mutation.js');

/** @typedef {import('./node.js').Node} Node */

const REMEDY = 'Save the puzzle as an .html page, or give its markup in a comment.';
const COMPOUND = /^([a-z][\w-]*)?((?:[#.][\w-]+)*)$/i;

/** @type {Map<Node, string>} each assumed element, with its selector */
const assumed = new Map();
let hasMarkup = native.form() === 'page';

function addCommentedMarkup() {
  const comments = native.source().matchAll(/^[ \t]*(?:\/\/(.*)|\/\*([^]*?)\*\/)/gm);
  const texts = Array.from(comments, ([, line, block]) => (line ?? block).replace(/^\s*\*+/gm, ''));
  // After a caption, if there is one, a comment must be all markup.
  const html = texts.map((text) => /^(?:[^<]*[:\n])?\s*(<[^]*>)\s*$/.exec(text)?.[1] ?? '').join('');
  if (!/<\/[a-z]|<input/i.test(html) || /<script/i.test(html)) return;
  hasMarkup = true;
  native.note("The markup in the comments is taken to be the page's body.");
  document.body?.append(...require('./markup.js').parseFragment(html, 'body'));
}

/** Whether the program makes such elements itself, so that finding none is a real answer. @param {string} selector */
function isOwnCreation(selector) {
  const name = /[\w-]+(?=\W*$)/.exec(selector)?.[0] ?? '';
  const making = String.raw`(?:\b(?:id|class|className)['"]?\s*[=,:]|\b(?:createElement|add|toggle)\()\s*\\?['"\`][\w\s-]*?\b|<`;
  return new RegExp(`(?:${making})${name}\\b`).test(native.bareSource());
}

/** @param {Node} root @param {string} selector */
const isUnknown = (root, selector) =>
  !hasMarkup && (root === document || root === document.body || assumed.has(root)) && !isOwnCreation(selector);

/** @param {string} selector @returns {never} */
function refuseLookup(selector) {
  native.refuse(`The program looks for \`${selector}\`, but gives no page to find it in. ${REMEDY}`);
}

/** Called when a lookup finds nothing. @param {Node} root @param {string} selector */
function assumeElement(root, selector) {
  if (!isUnknown(root, selector)) return null;
  const [, tag, rest] = COMPOUND.exec(selector.trim()) ?? refuseLookup(selector);
  const element = tag ? createElement(tag) : createUnknownElement();
  const names = (/** @type {string} */ sign) => rest.match(new RegExp(`(?<=\\${sign})[\\w-]+`, 'g'))?.join(' ');
  if (names('#')) element.setAttribute('id', names('#'));
  if (names('.')) element.setAttribute('class', names('.'));
  unobserved(() => (root === document ? document.body : root)?.appendChild(element));
  assumed.set(element, selector);
  native.note(`No markup is given, so \`${selector}\` is taken to be an empty element on the page.`);
  return element;
}

/** @param {Node} root @param {string} selector */
function checkEmptyList(root, selector) {
  if (isUnknown(root, selector)) refuseLookup(selector);
}

/**
 * Refuses the program when it matters whether one assumed element is inside another.
 * @param {Node} target @param {(other: Node) => boolean} wouldNotice
 */
function checkNesting(target, wouldNotice) {
  if (!assumed.has(target)) return;
  for (const [other, selector] of assumed) {
    const holdsNothing = /button|btn|input/i.test(selector);
    if (holdsNothing || other.contains(target) || target.contains(other) || !wouldNotice(other)) continue;
    native.refuse(`The output depends on whether \`${assumed.get(target)}\` is inside \`${selector}\`, and no markup says. ${REMEDY}`);
  }
}

beforeDispatch((target, type) => checkNesting(target, (other) => listenerCount(other, type) > 0));
beforeMutation((target) => checkNesting(target, watchesSubtree));

module.exports = { addCommentedMarkup, assumeElement, checkEmptyList };
