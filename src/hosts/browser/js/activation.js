// What a click does besides calling listeners (DOM Standard 2.9, "activation behavior").
'use strict';

const { Event } = require('../../../runtime/js/event.js');
const { dispatchNow, fire } = require('../../../runtime/js/event-target.js');
const { pointerEvent } = require('./ui-events.js');

/**
 * @typedef {import('./input.js').Send} Send
 * @typedef {(target: object, event: any) => boolean} Dispatch leaves `isTrusted` as it is
 */

const ACTIVATED = 'a[href], area[href], button, input, label, summary';
const controls = () => require('./controls.js');
/** @type {Set<object>} elements whose click() is running */
const clicking = new Set();
let isLabelClicking = false;

/** @param {any} link */
function follow(link) {
  const address = link.getAttribute('href').trim();
  if (link.isConnected && !/^(#|javascript:\s*(void\W*0\W*|;?)$)/.test(address)) {
    native.refuse(`The click follows the link to \`${address}\`. That is not simulated: call \`preventDefault()\`.`);
  }
}

/** @param {any} label @param {any} target what was clicked @param {Send} send @param {Dispatch} dispatch */
function clickControl(label, target, send, dispatch) {
  const control = controls().controlOf(label);
  if (!control || control.contains(target) || isLabelClicking) return;
  const { isFocusable, moveFocus } = require('./focus.js');
  if (isFocusable(control)) moveFocus(control, send);
  isLabelClicking = true;
  clickOnce(control, send, dispatch);
  isLabelClicking = false;
}

/** The box is ticked while the listeners run. @param {any} box @param {() => boolean} dispatchClick @param {Send} send */
function tick(box, dispatchClick, send) {
  const isRadio = controls().typeOf(box) === 'radio';
  const was = box.checked;
  const previous = isRadio ? controls().groupOf(box).find((/** @type {any} */ it) => it.checked) : undefined;
  box.checked = isRadio || !was;
  if (!dispatchClick()) {
    box.checked = was;
    if (previous) previous.checked = true;
    return false;
  }
  if (box.isConnected && box.checked !== was) {
    send(box, new Event('input', { bubbles: true, composed: true }));
    send(box, new Event('change', { bubbles: true }));
  }
  return true;
}

/**
 * Dispatches a click, and then does what it does by default. False when it was cancelled.
 * @param {any} target @param {any} event @param {Send} send @param {Dispatch} dispatch
 * @returns {boolean}
 */
function activate(target, event, send, dispatch) {
  const element = event.bubbles || target.matches(ACTIVATED) ? target.closest(ACTIVATED) : null;
  if (!element) return dispatch(target, event);
  const type = element.matches('input, button') ? controls().typeOf(element) : element.localName;
  if (type === 'checkbox' || type === 'radio') {
    if (controls().isDisabled(element)) native.refuse('A click that is dispatched on a disabled box is not simulated.');
    return tick(element, () => dispatch(target, event), send);
  }
  if (!dispatch(target, event)) return false;
  const form = /^(submit|image|reset)$/.test(type) && !controls().isDisabled(element) && controls().formOf(element);
  if (form && type === 'reset') controls().reset(form, send);
  else if (form) controls().submit(form, element, send);
  else if (type === 'label') clickControl(element, target, send, dispatch);
  else if (type === 'a' || type === 'area') follow(element);
  else if (type === 'summary') element.closest('details')?.toggleAttribute('open');
  return true;
}

/** @param {any} element @param {Send} send @param {Dispatch} dispatch */
function clickOnce(element, send, dispatch) {
  if (clicking.has(element) || (element.matches('button, input, select, textarea') && controls().isDisabled(element))) return;
  clicking.add(element);
  activate(element, pointerEvent('click'), send, dispatch);
  clicking.delete(element);
}

/** How a script's call of `api` sends events. @param {string} api @returns {[Send, Dispatch]} */
const within = (api) => [(target, event) => fire(target, event, api), (target, event) => dispatchNow(target, event, api)];

/** @param {any} element */
const clickFromScript = (element) => clickOnce(element, ...within('click'));
/** @param {any} element @param {any} event */
const dispatchClick = (element, event) => activate(element, event, ...within('dispatchEvent'));

module.exports = { activate, clickFromScript, dispatchClick };
