'use strict';

const { eventType } = require('../../../runtime/js/event.js');

const MODIFIERS = { altKey: false, ctrlKey: false, metaKey: false, shiftKey: false };

const UIEvent = eventType('UIEvent', { detail: 0, view: null });
const FocusEvent = eventType('FocusEvent', { relatedTarget: null }, UIEvent);
const InputEvent = eventType('InputEvent', { data: null, inputType: '' }, UIEvent);
const KeyboardEvent = eventType('KeyboardEvent', { key: '', code: '', keyCode: 0, repeat: false, ...MODIFIERS }, UIEvent);
const MouseEvent = eventType('MouseEvent', { button: 0, buttons: 0, relatedTarget: null, ...MODIFIERS }, UIEvent);
const PointerEvent = eventType('PointerEvent', {}, MouseEvent);

/** An event of the mouse, as the browser makes it. @param {string} type @param {object} [fields] */
function pointerEvent(type, fields) {
  const Type = type.startsWith('mouse') ? MouseEvent : PointerEvent;
  const travels = !/enter|leave/.test(type);
  return new Type(type, { bubbles: travels, cancelable: travels, composed: travels, view: globalThis, ...fields });
}

module.exports = { FocusEvent, InputEvent, KeyboardEvent, MouseEvent, PointerEvent, UIEvent, pointerEvent };
