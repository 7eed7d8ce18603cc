// The user's clicks: the pointer arrives, presses and lets go, and each listener is a job.
'use strict';

const { isListenedFor, listenerCount, pathOf } = require('../../../runtime/js/event-target.js');
const { activate } = require('./activation.js');
const { document, page } = require('./document.js');
const { isFocusable, moveFocus } = require('./focus.js');
const { fireFromLoop } = require('./tasks.js');
const { pointerEvent } = require('./ui-events.js');

/** @typedef {(target: object, event: any) => boolean} Send false when the event was cancelled */

const DEVICES = ['pointer', 'mouse'];
const BEFORE_RELEASE = [
  ...DEVICES.flatMap((device) => ['out', 'leave', 'over', 'enter', 'move', 'down'].map((step) => device + step)),
  'focus', 'focusin', 'blur', 'focusout',
];

/** @type {any} the element under the pointer */
let hovered = null;

/** The node and its ancestors. @param {any} node @returns {any[]} */
const lineOf = (node) => pathOf(node).filter((it) => it !== globalThis);

/**
 * Most of a click's events have no listener, and making them would pass for the puzzle's work.
 * Returns false when the event was cancelled.
 * @param {object} target @param {string} type @param {Record<string, unknown>} [init]
 */
function sendPointer(target, type, init) {
  return !isListenedFor(type) || fireFromLoop(target, pointerEvent(type, init));
}

/** @param {any} element */
function movePointerTo(element) {
  const previous = hovered;
  hovered = element;
  if (previous && !previous.isConnected && native.mentions('mouseout mouseleave mouseenter pointerout pointerleave pointerenter')) {
    native.refuse('What the pointer does when the element under it is removed is not simulated.');
  }
  const [left, entered] = [lineOf(previous), lineOf(element)];
  for (const device of previous === element ? [] : DEVICES) {
    /** @param {any[]} targets @param {string} step @param {any} relatedTarget */
    const announce = (targets, step, relatedTarget) =>
      targets.forEach((target) => sendPointer(target, device + step, { relatedTarget }));
    announce(left.slice(0, 1), 'out', element);
    announce(left.filter((it) => !entered.includes(it)), 'leave', element);
    announce([element], 'over', previous);
    announce(entered.filter((it) => !left.includes(it)).reverse(), 'enter', previous);
  }
  for (const device of DEVICES) sendPointer(element, `${device}move`);
}

/** @param {any} element @param {() => void} then */
function clickAsUser(element, then) {
  const hearers = [element, hovered, page.focused].flatMap(pathOf);
  const isPressHeard = BEFORE_RELEASE.filter(isListenedFor).some((type) => hearers.some((it) => listenerCount(it, type) > 0));
  const isDead = lineOf(element).some((it) => it.matches?.('button, input') && require('./controls.js').isDisabled(it));
  movePointerTo(element);
  // Cancelling pointerdown withholds the mouse's events, and cancelling either keeps the focus.
  const hasMouse = sendPointer(element, 'pointerdown', { buttons: 1 }) && !isDead;
  if (hasMouse && sendPointer(element, 'mousedown', { buttons: 1, detail: 1 })) {
    moveFocus(lineOf(element).find((it) => it !== document && isFocusable(it)) ?? null, fireFromLoop);
  }
  function release() {
    if (!element.isConnected) native.refuse('The element is removed while the user presses it, and what is under it is not known.');
    sendPointer(element, 'pointerup');
    if (hasMouse) sendPointer(element, 'mouseup', { detail: 1 });
    if (!isDead) activate(element, pointerEvent('click', { detail: 1 }), fireFromLoop, fireFromLoop);
    then();
  }
  if (isPressHeard) native.inputTask(release);
  else release();
}

/** Has the user click each in turn, whenever nothing else is pending. @param {string[]} selectors */
function awaitClicks([selector, ...rest]) {
  if (selector === undefined) return;
  native.note('The user is taken to click once nothing else is pending.');
  native.awaitUser(() => {
    const element = native.unmetered(() => document.querySelector(selector));
    if (!element) native.refuse(`The user cannot click \`${selector}\`: nothing on the page matches it.`);
    native.recordClick(selector);
    clickAsUser(element, () => awaitClicks(rest));
  });
}

module.exports = { awaitClicks };
