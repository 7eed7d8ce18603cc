// Clicks and focus. From a script the listeners run at once; from the user, as a task.
'use strict';

const { Event } = require('../../../runtime/js/event.js');
const { dispatchNow, fire, listenerCount, pathOf } = require('../../../runtime/js/event-target.js');
const { document, page } = require('./document.js');
const { fireFromLoop } = require('./tasks.js');
const { FocusEvent, MouseEvent, PointerEvent } = require('./ui-events.js');

/**
 * @typedef {InstanceType<typeof import('./element.js').HTMLElement>} HTMLElement
 * @typedef {(target: object, event: any) => boolean} Send false when the event was cancelled
 */

const FOCUSABLE = 'button, input, select, textarea, a[href], [tabindex]';
const PRESS = ['pointerover', 'mouseover', 'pointermove', 'mousemove', 'pointerdown', 'mousedown'];
const RELEASE = ['pointerup', 'mouseup'];
/** @type {Set<HTMLElement>} */
const clicking = new Set();

/** @param {string} type */
function pointerEvent(type, detail = 0) {
  const Type = type.startsWith('mouse') ? MouseEvent : PointerEvent;
  return new Type(type, { bubbles: true, cancelable: true, composed: true, view: globalThis, detail });
}

/** @param {HTMLElement | null} element @param {Send} send */
function moveFocus(element, send) {
  const previous = page.focused;
  if (previous === element) return;
  /** @param {object} target @param {string} type @param {string} bubblingType */
  function announce(target, type, bubblingType) {
    send(target, new FocusEvent(type));
    send(target, new FocusEvent(bubblingType, { bubbles: true }));
  }
  page.focused = null;
  if (previous) announce(previous, 'blur', 'focusout');
  page.focused = element;
  if (element) announce(element, 'focus', 'focusin');
}

/**
 * Dispatches a click, and then does what the element does by default.
 * @param {HTMLElement} element @param {() => boolean} dispatchClick @param {Send} send
 */
function activate(element, dispatchClick, send) {
  if (element.closest('button[disabled], input[disabled]')) return;
  const isCheckbox = element.matches('input[type=checkbox]');
  if (isCheckbox) element.checked = !element.checked;
  if (!dispatchClick()) {
    if (isCheckbox) element.checked = !element.checked;
  } else if (isCheckbox) {
    for (const type of element.isConnected ? ['input', 'change'] : []) send(element, new Event(type, { bubbles: true }));
  } else if (element.closest('label, input[type=radio]')) {
    native.refuse('What a click on a label or a radio button does is not simulated.');
  } else if (element.closest('form button, form input[type=submit]')?.matches('[type=button], [type=reset]') === false) {
    send(/** @type {object} */ (element.closest('form')), new Event('submit', { bubbles: true, cancelable: true }));
  }
}

/** @param {string} api @returns {Send} */
const sendNow = (api) => (target, event) => fire(target, event, api);

/** @param {HTMLElement} element */
function clickFromScript(element) {
  if (clicking.has(element)) return;
  clicking.add(element);
  activate(element, () => dispatchNow(element, pointerEvent('click'), 'click'), sendNow('click'));
  clicking.delete(element);
}

/** @param {HTMLElement} element */
function focusFromScript(element) {
  if (element.isConnected && element.matches(FOCUSABLE)) moveFocus(element, sendNow('focus'));
}

/** @param {HTMLElement} element */
function blurFromScript(element) {
  if (page.focused === element) moveFocus(null, sendNow('blur'));
}

/** @param {HTMLElement} element @param {() => void} then */
function clickAsUser(element, then) {
  const types = [...PRESS, 'focus', 'focusin', 'blur', 'focusout'];
  const hearers = [...pathOf(element), page.focused ?? element];
  const isPressHeard = hearers.some((target) => types.some((type) => listenerCount(target, type) > 0));
  for (const type of PRESS) fireFromLoop(element, pointerEvent(type));
  moveFocus(/** @type {HTMLElement | null} */ (element.closest(FOCUSABLE)), fireFromLoop);
  function release() {
    for (const type of RELEASE) fireFromLoop(element, pointerEvent(type));
    activate(element, () => fireFromLoop(element, pointerEvent('click', 1)), fireFromLoop);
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
    const element = document.querySelector(selector);
    if (!element) native.refuse(`The user cannot click \`${selector}\`: nothing on the page matches it.`);
    clickAsUser(/** @type {HTMLElement} */ (element), () => awaitClicks(rest));
  });
}

module.exports = { awaitClicks, blurFromScript, clickFromScript, focusFromScript };
