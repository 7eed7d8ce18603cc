'use strict';

const { eventType } = require('../../../runtime/js/event.js');

const MODIFIERS = { altKey: false, ctrlKey: false, metaKey: false, shiftKey: false };

const UIEvent = eventType('UIEvent', { detail: 0, view: null });
const FocusEvent = eventType('FocusEvent', { relatedTarget: null }, UIEvent);
const InputEvent = eventType('InputEvent', { data: null, inputType: '' }, UIEvent);
const KeyboardEvent = eventType('KeyboardEvent', { key: '', code: '', repeat: false, ...MODIFIERS }, UIEvent);
const MouseEvent = eventType('MouseEvent', { button: 0, relatedTarget: null, ...MODIFIERS }, UIEvent);
const PointerEvent = eventType('PointerEvent', {}, MouseEvent);
native.refuseMembers(MouseEvent.prototype, 'MouseEvent', 'clientX clientY offsetX offsetY pageX pageY screenX screenY');

module.exports = { FocusEvent, InputEvent, KeyboardEvent, MouseEvent, PointerEvent, UIEvent };
