// The global object as an event target.
'use strict';

const { eventType } = require('../../../runtime/js/event.js');
const {
  EventTarget, PARENT, beforeListening, currentEvent, fire, listenerCount,
} = require('../../../runtime/js/event-target.js');
const { completeMembers } = require('./interfaces.js');
const { fireInJob } = require('./tasks.js');

const ErrorEvent = eventType('ErrorEvent', { message: '', filename: '', lineno: 0, colno: 0, error: undefined });
const PromiseRejectionEvent = eventType('PromiseRejectionEvent', { promise: undefined, reason: undefined });

beforeListening((target, type, capture) => {
  if (target !== globalThis && !(PARENT in target)) return;
  native.unmetered(() => require('./unfired.js').checkListener(target, type, capture));
});
completeMembers(globalThis, 'Window');
if (native.mentions('EventTarget')) {
  const isInstance = Function.prototype[Symbol.hasInstance];
  Object.defineProperty(EventTarget, Symbol.hasInstance, {
    value(/** @type {unknown} */ it) { return it === globalThis ? this === EventTarget : isInstance.call(this, it); },
  });
}
if (!Object.hasOwn(globalThis, 'event')) {
  Object.defineProperty(globalThis, 'event', {
    configurable: true,
    get: currentEvent,
    set(value) { Object.defineProperty(globalThis, 'event', { value, writable: true }); },
  });
}
native.windowIsLoaded();

/** @param {unknown} error */
function describe(error) {
  try {
    return String(error);
  } catch {
    return '#<Object>';
  }
}

const hearsErrors = () => listenerCount(globalThis, 'error') > 0;

/** A program that prints where an error was is refused. */
function placeOfError() {
  const isWanted = native.mentions('onerror filename lineno colno');
  const number = isWanted ? 1 + native.placeholder("an error's file, line or column") : 0;
  return { filename: `script${number}.js`, lineno: number, colno: number };
}

/** Returns false when a listener cancelled the event. @param {unknown} error */
function announceError(error) {
  if (!hearsErrors()) return true;
  const message = `Uncaught ${describe(error)}`;
  const event = new ErrorEvent('error', { message, error, cancelable: true, ...placeOfError() });
  return fire(globalThis, event, 'error');
}

/** @param {Promise<unknown>} promise @param {unknown} reason @param {boolean} handled */
function announceRejection(promise, reason, handled) {
  const type = handled ? 'rejectionhandled' : 'unhandledrejection';
  return fireInJob(globalThis, new PromiseRejectionEvent(type, { promise, reason, cancelable: !handled }));
}

/** @type {(id: string) => unknown} */
let findElement = () => undefined;

const { addEventListener, removeEventListener, dispatchEvent } = EventTarget.prototype;

module.exports = {
  ErrorEvent, PromiseRejectionEvent, addEventListener, removeEventListener, dispatchEvent,
  announceError, announceRejection, hearsErrors,
  reportError: (/** @type {unknown} */ error) => native.reportError(error),
  /** An element's id is a global name too. @param {string} id */
  namedElement: (id) => findElement(id),
  /** @param {typeof findElement} find */
  findElementsWith(find) { findElement = find; },
};
