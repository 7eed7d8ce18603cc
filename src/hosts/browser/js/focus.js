// Which element has the focus (HTML Standard 6.6).
'use strict';

const { fire, listenerCount, pathOf } = require('../../../runtime/js/event-target.js');
const { document, page } = require('./document.js');
const { search } = require('./element.js');
const { beforeRemoval } = require('./node.js');
const { FocusEvent } = require('./ui-events.js');

/** @typedef {import('./input.js').Send} Send */

const FOCUSABLE = 'button, input, select, textarea, summary, a[href], [tabindex], [contenteditable]';
const UNRENDERED = '[hidden], input[type=hidden], [style*="display: none"], [style*="display:none"]';

/** @param {any} element */
function isFocusable(element) {
  if (!element.isConnected || !element.matches(FOCUSABLE) || element.closest(UNRENDERED)) return false;
  const sheets = native.mentions('style') && native.mentions('focus focusin onfocus blur focusout onblur activeElement');
  if (sheets && [...search(document, 'style')].some((it) => /display\s*:\s*none|visibility/.test(it.textContent))) {
    native.refuse('A style sheet may hide the element that is to take the focus, and CSS is not simulated.');
  }
  return !require('./controls.js').isDisabled(element);
}

/** @param {any} element or null @param {Send} send */
function moveFocus(element, send) {
  const previous = page.focused;
  if (previous === element) return;
  /** @param {object} target @param {string} type @param {object | null} relatedTarget */
  const announce = (target, type, relatedTarget) =>
    send(target, new FocusEvent(type, { bubbles: /in|out/.test(type), composed: true, view: globalThis, relatedTarget }));
  page.focused = null;
  if (previous) {
    announce(previous, 'blur', element);
    announce(previous, 'focusout', page.focused ? null : element);
  }
  if (!element || page.focused) return; // a listener may have moved the focus itself
  page.focused = element;
  announce(element, 'focus', previous);
  if (page.focused === element) announce(element, 'focusin', previous);
}

/** @param {any} element */
function focusFromScript(element) {
  if (isFocusable(element)) moveFocus(element, (target, event) => fire(target, event, 'focus'));
}

/** @param {any} element */
function blurFromScript(element) {
  if (page.focused === element) moveFocus(null, (target, event) => fire(target, event, 'blur'));
}

/** An element that is removed, hidden or disabled loses the focus. @param {any} node */
function dropFocusWithin(node) {
  if (!page.focused || !node.contains(page.focused)) return;
  if (pathOf(page.focused).some((it) => listenerCount(it, 'blur') + listenerCount(it, 'focusout') > 0)) {
    native.refuse('The focused element is removed, hidden or disabled. Browsers differ on whether and when `blur` fires then.');
  }
  page.focused = null;
}
beforeRemoval(dropFocusWithin);
require('./mutation.js').beforeMutation((target) => {
  if (page.focused && target.contains(page.focused) && !isFocusable(page.focused)) dropFocusWithin(target);
});

module.exports = { blurFromScript, focusFromScript, isFocusable, moveFocus };
