// Listeners and dispatch (DOM Standard 2.7 and 2.9). Node's version has no tree and no phases.
'use strict';

const { Event, stateOf } = require('./event.js');
const { defineInterface, domError, failure, hostError, typeError } = require('./members.js');

/**
 * @typedef {object} Listener
 * @property {any} callback a function, or an object with handleEvent
 * @property {boolean} capture
 * @property {boolean} [once]
 * @property {boolean} [passive]
 * @property {boolean} [removed]
 * @property {boolean} [isHandler] it stands for an `on…` property
 *
 * @typedef {(call: () => void, callback: unknown) => void} Invoker runs one listener
 */

/** A target in a tree has a method of this name, which gives the next target up. */
const PARENT = Symbol('parent');

/** An element has a method of this name, which dispatches an event and does what follows from it. */
const DISPATCH = Symbol('dispatch');
const CAPTURE_ALWAYS_FIRST = 5; // DIALECT_CAPTURE_ALWAYS_FIRST in the browser's loop.h

// Not a private field, because a browser's global object is a target too.
/** @type {WeakMap<object, Map<string, Listener[]>>} */
const listenersByTarget = new WeakMap();

/** @type {Set<string>} those for which any target has ever had a listener */
const listenedTypes = new Set();
/** @param {string} type */
const isListenedFor = (type) => listenedTypes.has(type);

/** @type {Event | undefined} the event whose listener is running */
let current;
const currentEvent = () => current;

/** @type {((target: any, type: string) => void) | undefined} */
let inspect;
/** @param {(target: any, type: string) => void} check is shown every event that is about to be dispatched */
function beforeDispatch(check) { inspect = check; }

/** @typedef {(target: object, type: string, capture: boolean) => void} ListenerCheck */
/** @type {ListenerCheck | undefined} */
let vet;
/** @param {ListenerCheck} check is shown every listener that is about to be added */
function beforeListening(check) { vet = check; }

/** @param {object} target @param {string} type */
function listenersOf(target, type) {
  let byType = listenersByTarget.get(target);
  if (!byType) listenersByTarget.set(target, (byType = new Map()));
  let listeners = byType.get(type);
  if (!listeners) byType.set(type, (listeners = []));
  return listeners;
}

/** @param {Listener[]} listeners @param {Listener | undefined} listener */
function remove(listeners, listener) {
  if (!listener || listener.removed) return;
  listener.removed = true;
  listeners.splice(listeners.indexOf(listener), 1);
}

/** @param {Listener[]} listeners @param {unknown} callback @param {any} options */
function find(listeners, callback, options) {
  const capture = isCapture(options);
  return listeners.find((it) => it.callback === callback && it.capture === capture && !it.isHandler);
}

/** @param {any} options */
const isCapture = (options) => Boolean(typeof options === 'object' ? options?.capture : options);

/** @param {Listener} listener @param {object} target @param {any} event */
function callListener({ callback, isHandler }, target, event) {
  if (isHandler && target === globalThis && event.type === 'error' && 'lineno' in event) {
    const { message, filename, lineno, colno, error } = event;
    if (callback.call(target, message, filename, lineno, colno, error) === true) event.preventDefault();
    return;
  }
  const result =
    typeof callback === 'function' ? callback.call(target, event) : callback.handleEvent?.(event);
  if (native.host === 'browser') {
    if (isHandler && result === false) event.preventDefault();
  } else if (typeof result?.then === 'function') {
    result.then(undefined, (/** @type {unknown} */ error) => native.reportError(error));
  }
}

/**
 * Node walks the live list, looking one listener ahead, so it may reach one added on the way.
 * @param {Listener[]} listeners
 */
function* walkLive(listeners) {
  const seen = new Set();
  for (let listener = listeners.at(0); listener; ) {
    seen.add(listener);
    const next = listeners.find((other) => !seen.has(other));
    yield listener;
    listener = next;
  }
}

/**
 * @param {object} target @param {Event} event @param {boolean | undefined} capture undefined for both kinds
 * @param {Invoker} invoke
 */
function visit(target, event, capture, invoke) {
  const state = stateOf(event);
  const listeners = listenersByTarget.get(target)?.get(event.type);
  if (!listeners || (state.stopped && native.host === 'browser')) return;
  state.currentTarget = target;
  if (target === state.path[0]) state.phase = Event.AT_TARGET;
  else state.phase = capture ? Event.CAPTURING_PHASE : Event.BUBBLING_PHASE;
  const due =
    native.host === 'node' ? walkLive(listeners) : listeners.filter((it) => it.capture === (capture ?? it.capture));
  for (const listener of due) {
    if (state.stoppedAtOnce || native.stopped()) return;
    if (listener.removed) continue;
    if (listener.once) remove(listeners, listener);
    state.inPassiveListener = Boolean(listener.passive);
    const outer = current;
    current = event;
    invoke(() => callListener(listener, target, event), listener.callback);
    current = outer;
    state.inPassiveListener = false;
  }
}

/** @param {object} target */
function pathOf(target) {
  const path = [];
  for (let /** @type {any} */ at = target; at; at = at[PARENT]?.()) path.push(at);
  return path;
}

/**
 * Outside a tree, Chromium calls listeners as they were added. The standard has capturing ones first.
 * @param {object} target @param {string} type
 */
function ignoresCapture(target, type) {
  if (PARENT in target) return false;
  const matters = listenersOf(target, type).some((it, i, all) => it.capture && all[i - 1]?.capture === false);
  return !matters || !native.dialect(CAPTURE_ALWAYS_FIRST);
}

/**
 * Returns false when a listener cancelled the event.
 * @param {object} target @param {Event} event @param {Invoker} invoke
 */
function dispatch(target, event, invoke) {
  const state = stateOf(event);
  const path = pathOf(target);
  inspect?.(target, event.type);
  Object.assign(state, { dispatching: true, target: state.shownTarget ?? target, path });
  if (native.host === 'node' || ignoresCapture(target, event.type)) {
    visit(target, event, undefined, invoke);
  } else {
    for (const at of path.toReversed()) visit(at, event, true, invoke);
    for (const at of event.bubbles ? path : [target]) visit(at, event, false, invoke);
  }
  Object.assign(state, { dispatching: false, currentTarget: null, path: [], phase: Event.NONE });
  state.stopped = state.stoppedAtOnce = false;
  return !state.cancelled;
}

/**
 * Calls the listeners before it returns, as `api` does.
 * @param {object} target @param {Event} event @param {string} api
 */
function dispatchNow(target, event, api) {
  return dispatch(target, event, (call) => {
    const span = native.enterDispatch(api);
    try {
      call();
    } catch (error) {
      if (!native.stopped()) native.reportError(error);
    }
    native.leaveSpan(span);
  });
}

/**
 * Like dispatchNow, for an event that the host made.
 * @param {object} target @param {Event} event @param {string} api
 */
function fire(target, event, api) {
  stateOf(event).trusted = true;
  return dispatchNow(target, event, api);
}

/** @param {string} type */
function redispatchError(type) {
  if (native.host === 'node') {
    const error = new Error(`The event "${type}" is already being dispatched`);
    return hostError(Object.assign(error, { code: 'ERR_EVENT_RECURSION' }));
  }
  const message = failure('dispatchEvent', 'EventTarget', 'The event is already being dispatched.');
  return domError(message, 'InvalidStateError');
}

/** So that scrolling need not wait. @param {any} target @param {string} type */
const isPassiveByDefault = (target, type) =>
  ['wheel', 'mousewheel', 'touchstart', 'touchmove'].includes(type) &&
  (target === globalThis || ['#document', 'HTML', 'BODY'].includes(target.nodeName));

// A bare `addEventListener(...)` has no `this`, and means the global object.
class EventTarget {
  /** @param {string} type @param {unknown} callback @param {any} [options] */
  addEventListener(type, callback, options) {
    if (callback === null || callback === undefined || options?.signal?.aborted) return;
    if (Object(callback) !== callback) {
      throw typeError(failure('addEventListener', 'EventTarget', "parameter 2 is not of type 'Object'."));
    }
    const listeners = listenersOf(this ?? globalThis, String(type));
    if (find(listeners, callback, options)) return;
    const { once, passive = isPassiveByDefault(this ?? globalThis, type), signal } = options ?? {};
    const listener = { callback, capture: isCapture(options), once, passive };
    vet?.(this ?? globalThis, String(type), listener.capture);
    listeners.push(listener);
    listenedTypes.add(String(type));
    if (signal) require('./abort.js').whenAborted(signal, () => remove(listeners, listener));
  }

  /** @param {string} type @param {unknown} callback @param {any} [options] */
  removeEventListener(type, callback, options) {
    const listeners = listenersOf(this ?? globalThis, String(type));
    remove(listeners, find(listeners, callback, options));
  }

  /** @param {Event} event */
  dispatchEvent(event) {
    if (!(event instanceof Event)) {
      throw typeError(failure('dispatchEvent', 'EventTarget', "parameter 1 is not of type 'Event'."));
    }
    if (stateOf(event).dispatching) throw redispatchError(event.type);
    stateOf(event).trusted = false;
    const target = /** @type {any} */ (this ?? globalThis);
    return target[DISPATCH]?.(event) ?? dispatchNow(target, event, 'dispatchEvent');
  }
}
defineInterface(EventTarget);

/**
 * Sets what `on<type>` holds. A handler keeps its place among the listeners when it is replaced.
 * @param {object} target @param {string} type @param {unknown} callback
 */
function setEventHandler(target, type, callback) {
  const listeners = listenersOf(target, type);
  const handler = listeners.find((it) => it.isHandler);
  if (typeof callback === 'function') {
    vet?.(target, type, false);
    listenedTypes.add(type);
  }
  if (typeof callback !== 'function') remove(listeners, handler);
  else if (handler) handler.callback = callback;
  else listeners.push({ callback, capture: false, isHandler: true });
}

/**
 * Defines the `on<type>` properties.
 * @param {object} prototype
 * @param {string[]} types
 * @param {(target: any, type: string) => void} [onSet]
 * @param {object} [holder] the target that they really belong to
 */
function defineEventHandlers(prototype, types, onSet, holder) {
  for (const type of types) {
    Object.defineProperty(prototype, `on${type}`, {
      configurable: true,
      get() {
        return listenersOf(holder ?? this ?? globalThis, type).find((it) => it.isHandler)?.callback ?? null;
      },
      set(callback) {
        setEventHandler(holder ?? this ?? globalThis, type, callback);
        onSet?.(this, type);
      },
    });
  }
}

/** @param {object} target @param {string} type */
const listenerCount = (target, type) => listenersOf(target, type).length;

/** @param {object} target @param {string} type @returns {unknown} */
const firstListener = (target, type) => listenersOf(target, type)[0]?.callback;

module.exports = {
  DISPATCH, EventTarget, PARENT, beforeDispatch, beforeListening, currentEvent, defineEventHandlers, dispatch,
  dispatchNow, fire, firstListener, isListenedFor, listenerCount, pathOf, setEventHandler,
};
