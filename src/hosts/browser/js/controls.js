// Forms and their controls (HTML Standard 4.10).
'use strict';

const { Event, eventType } = require('../../../runtime/js/event.js');
const { fire } = require('../../../runtime/js/event-target.js');
const { elementList } = require('./collections.js');
const { reflectFlags, reflectTexts, search } = require('./element.js');

/** @typedef {import('./input.js').Send} Send */

const SubmitEvent = eventType('SubmitEvent', { submitter: null });

const FIELDS = 'button, fieldset, input, output, select, textarea';
const LABELABLE = 'button, input, meter, output, progress, select, textarea';
const CONSTRAINED = '[pattern], [min], [max], [step], [type=email], [type=url], [type=number]';

// What was set on a control, and hides its attribute until the form is reset.
/** @type {WeakMap<object, string>} */ const values = new WeakMap();
/** @type {WeakMap<object, boolean>} */ const ticks = new WeakMap();

/** @param {any} control */
function formOf(control) {
  if (control.hasAttribute('form')) native.refuse('The `form` attribute is not simulated.');
  return control.closest('form');
}

/** @param {any} control @returns {string} */
const typeOf = (control) =>
  control.getAttribute('type')?.toLowerCase() || (control.localName === 'button' ? 'submit' : 'text');

/** @param {any} control @returns {boolean} */
const isDisabled = (control) => control.matches(FIELDS) && (control.hasAttribute('disabled') || Boolean(control.closest('fieldset[disabled]')));

/** The radio buttons of which one at most is ticked. @param {any} radio @returns {any[]} */
function groupOf(radio) {
  const name = radio.getAttribute('name');
  if (!name) return [radio];
  const isPeer = (/** @type {any} */ it) => it.getAttribute('name') === name && formOf(it) === formOf(radio);
  return [...search(radio.getRootNode(), 'input[type=radio]')].filter(isPeer);
}

/** @param {object} field @param {object} copy */
function copyState(field, copy) {
  for (const state of /** @type {WeakMap<object, unknown>[]} */ ([values, ticks])) {
    if (state.has(field)) state.set(copy, state.get(field));
  }
}

/** @param {any} label */
function controlOf(label) {
  const id = label.getAttribute('for');
  const candidates = [...search(id === null ? label : label.getRootNode(), LABELABLE)];
  return candidates.find((it) => id === null || it.getAttribute('id') === id) ?? null;
}

/** @param {any} select @returns {any} */
function chosenOption(select) {
  if (select.matches('[multiple], [size]')) native.refuse('A list with `multiple` or `size` is not simulated.');
  const options = [...search(select, 'option')];
  if (values.has(select)) return options.find((it) => Reflect.get(it, 'value') === values.get(select));
  return options.findLast((it) => it.hasAttribute('selected')) ?? options.find((it) => !it.hasAttribute('disabled'));
}

/** @param {any} form @param {any} submitter @param {Send} send */
function submit(form, submitter, send) {
  if (!form.isConnected) return;
  const isInvalid = (/** @type {any} */ it) =>
    it.matches(CONSTRAINED) || (it.hasAttribute('required') && (!it.value || it.matches('[type=checkbox], [type=radio]')));
  if (!form.hasAttribute('novalidate') && [...search(form, FIELDS)].some(isInvalid)) {
    native.refuse("Validating a form's fields is not simulated.");
  }
  if (send(form, new SubmitEvent('submit', { bubbles: true, cancelable: true, submitter }))) {
    native.refuse('The form is submitted, which leaves the page. That is not simulated: call `preventDefault()`.');
  }
}

/** @param {any} form @param {Send} send */
function reset(form, send) {
  if (!send(form, new Event('reset', { bubbles: true, cancelable: true }))) return;
  for (const field of search(form, FIELDS)) for (const state of [values, ticks]) state.delete(field);
}

/** @type {Record<string, object & ThisType<any>>} the members of each tag, besides plain attributes */
const MEMBERS = {
  input: {
    get type() { return typeOf(this); },
    set type(type) { this.setAttribute('type', type); },
    get value() {
      return values.get(this) ?? this.getAttribute('value') ?? (/checkbox|radio/.test(typeOf(this)) ? 'on' : '');
    },
    set value(text) {
      const type = typeOf(this);
      const value = text === null ? '' : String(text);
      if (/^(button|checkbox|hidden|radio|reset|submit)$/.test(type)) this.setAttribute('value', value);
      else if (/^(text|search|tel|password|email|url)$/.test(type)) values.set(this, value.replace(/[\r\n]/g, ''));
      else if (type === 'number') values.set(this, Number.isFinite(Number(value)) ? value : '');
      else native.refuse(`The value of an input of type \`${type}\` is not simulated.`);
    },
    get checked() { return ticks.get(this) ?? this.hasAttribute('checked'); },
    set checked(value) {
      if (value && typeOf(this) === 'radio') for (const other of groupOf(this)) ticks.set(other, false);
      ticks.set(this, Boolean(value));
    },
  },
  button: {
    get type() { return typeOf(this); },
    set type(type) { this.setAttribute('type', type); },
    get value() { return this.getAttribute('value') ?? ''; },
    set value(text) { this.setAttribute('value', text); },
  },
  textarea: {
    get value() { return values.get(this) ?? this.textContent; },
    set value(text) { values.set(this, text === null ? '' : String(text)); },
  },
  select: {
    get options() { return elementList(() => [...search(this, 'option')]); },
    get selectedIndex() { return [...search(this, 'option')].indexOf(chosenOption(this)); },
    set selectedIndex(index) { values.set(this, this.options[index]?.value ?? '\0'); },
    get value() { return chosenOption(this)?.value ?? ''; },
    set value(text) { values.set(this, String(text)); },
  },
  option: {
    get value() { return this.getAttribute('value') ?? this.textContent.trim().replace(/\s+/g, ' '); },
    set value(text) { this.setAttribute('value', text); },
  },
  label: {
    get control() { return controlOf(this); },
    get htmlFor() { return this.getAttribute('for') ?? ''; },
    set htmlFor(id) { this.setAttribute('for', id); },
  },
  form: {
    get elements() { return elementList(() => [...search(this, FIELDS)]); },
    requestSubmit(submitter = null) { submit(this, submitter, (target, event) => fire(target, event, 'requestSubmit')); },
    reset() { reset(this, (target, event) => fire(target, event, 'reset')); },
  },
};

/** A form has its fields as properties. @param {object} prototype */
function exposeFields(prototype) {
  Object.setPrototypeOf(prototype, new Proxy(Object.create(Object.getPrototypeOf(prototype)), {
    get(base, key, form) {
      if (key in base || typeof key === 'symbol' || form === prototype) return Reflect.get(base, key, form);
      const fields = [...search(form, FIELDS)];
      const named = fields.filter((it, i) => [it.getAttribute('name'), it.getAttribute('id'), String(i)].includes(key));
      if (named.length > 1) native.refuse('The simulator does not have `RadioNodeList`.');
      return named[0];
    },
  }));
}

/** @param {object} prototype @param {string} tag */
function furnish(prototype, tag) {
  Object.defineProperties(prototype, Object.getOwnPropertyDescriptors(MEMBERS[tag] ?? {}));
  if (tag === 'form') exposeFields(prototype);
  if (tag === 'form' || tag === 'label') return;
  reflectFlags(prototype, 'disabled');
  if (tag === 'option') return;
  reflectTexts(prototype, 'name');
  Object.defineProperty(prototype, 'form', { get() { return formOf(this); } });
  if (tag !== 'input' && tag !== 'textarea') return;
  reflectFlags(prototype, 'readOnly required');
  reflectTexts(prototype, 'placeholder');
}

module.exports = { SubmitEvent, controlOf, copyState, formOf, furnish, groupOf, isDisabled, reset, submit, typeOf };
