// The `events` module.
'use strict';

const { defineClass, defineLazily, lacking, unsupported } = require('./define.js');

const errors = () => require('./errors.js');
const errorMonitor = Symbol('events.errorMonitor');

/** @this {any} @param {any} [options] */
function EventEmitter(options) {
  if (options?.captureRejections) unsupported('the `captureRejections` option');
  if (!Object.hasOwn(this, '_events'))
    Object.assign(this, { _events: Object.create(null), _eventsCount: 0 });
  this._maxListeners ??= undefined;
}

/** @param {any} emitter @param {string | symbol} type @returns {any[]} */
const listenersOf = (emitter, type) => [emitter._events?.[type] ?? []].flat();

/** The lists are never changed in place, so an emit keeps the listeners it started with.
 * @param {any} emitter @param {string | symbol} type @param {unknown[]} listeners */
function setListeners(emitter, type, listeners) {
  emitter._events ??= Object.create(null);
  if (listeners.length > 0) emitter._events[type] = listeners.length > 1 ? listeners : listeners[0];
  else delete emitter._events[type];
  emitter._eventsCount = Reflect.ownKeys(emitter._events).length;
}

/** @param {any} listener */
const unwrap = (listener) => listener.listener ?? listener;

/** @param {unknown} listener */
function checkListener(listener) {
  if (typeof listener !== 'function')
    throw errors().invalidType('listener', 'of type function', listener);
}

/** @param {any} emitter @param {string} type @param {Callback} listener @param {boolean} goesFirst */
function add(emitter, type, listener, goesFirst) {
  checkListener(listener);
  if (emitter._events?.newListener) emitter.emit('newListener', type, unwrap(listener));
  const others = listenersOf(emitter, type);
  setListeners(emitter, type, goesFirst ? [listener, ...others] : [...others, listener]);
  return emitter;
}

/** @param {any} emitter @param {string} type @param {Callback} listener */
function onlyOnce(emitter, type, listener) {
  checkListener(listener);
  let fired = false;
  /** @param {unknown[]} values */
  const onceWrapper = (...values) => {
    if (fired) return undefined;
    fired = true;
    emitter.removeListener(type, onceWrapper);
    return Reflect.apply(listener, emitter, values);
  };
  return Object.assign(onceWrapper, { listener });
}

/** @param {unknown} error */
function unheardError(error) {
  if (error instanceof Error) return error;
  const { coded, show } = errors();
  return Object.assign(
    coded(Error, 'ERR_UNHANDLED_ERROR', `Unhandled error. (${show(error, 2)})`),
    { context: error },
  );
}

defineClass(EventEmitter, null, {
  addListener(type, listener) {
    return add(this, type, listener, false);
  },
  prependListener(type, listener) {
    return add(this, type, listener, true);
  },
  once(type, listener) {
    this.on(type, onlyOnce(this, type, listener));
    return this;
  },
  prependOnceListener(type, listener) {
    this.prependListener(type, onlyOnce(this, type, listener));
    return this;
  },
  removeListener(type, listener) {
    checkListener(listener);
    const listeners = listenersOf(this, type);
    const index = listeners.findLastIndex((it) => it === listener || it.listener === listener);
    if (index < 0) return this;
    setListeners(this, type, listeners.toSpliced(index, 1));
    if (this._events.removeListener) this.emit('removeListener', type, unwrap(listener));
    return this;
  },
  removeAllListeners(...named) {
    const types = named.length > 0 ? [named[0]] : Reflect.ownKeys(this._events ?? {});
    types.sort((a, b) => Number(a === 'removeListener') - Number(b === 'removeListener'));
    for (const type of types) {
      if (!this._events?.removeListener) setListeners(this, type, []);
      for (const listener of listenersOf(this, type).toReversed())
        this.removeListener(type, listener);
    }
    return this;
  },
  emit(type, ...values) {
    if (type === 'error' && this._events?.[errorMonitor]) this.emit(errorMonitor, ...values);
    const listeners = listenersOf(this, type);
    if (type === 'error' && listeners.length === 0) throw unheardError(values[0]);
    for (const listener of listeners) {
      const span = native.enterDispatch('emit');
      try {
        Reflect.apply(listener, this, values);
      } finally {
        native.leaveSpan(span);
      }
    }
    return listeners.length > 0;
  },
  listeners(type) {
    return listenersOf(this, type).map(unwrap);
  },
  rawListeners(type) {
    return [...listenersOf(this, type)];
  },
  listenerCount(type, listener) {
    return listenersOf(this, type).filter(
      (it) => !listener || it === listener || it.listener === listener,
    ).length;
  },
  eventNames() {
    return Reflect.ownKeys(this._events ?? {});
  },
  setMaxListeners(count) {
    if (typeof count !== 'number' || !(count >= 0)) unsupported(`a limit of ${String(count)} listeners`);
    this._maxListeners = count;
    return this;
  },
  getMaxListeners() {
    return this._maxListeners ?? events.defaultMaxListeners;
  },
});

/** @type {any} */
const events = EventEmitter;
Object.assign(events.prototype, {
  on: events.prototype.addListener,
  off: events.prototype.removeListener,
  _events: undefined,
  _eventsCount: 0,
  _maxListeners: undefined,
});
Object.assign(events, {
  EventEmitter,
  errorMonitor,
  defaultMaxListeners: 10,
  listenerCount: (/** @type {any} */ emitter, /** @type {string} */ type) =>
    emitter.listenerCount(type),
});
defineLazily(events, {
  once: () => require('./events-async.js').once,
  on: () => require('./events-async.js').on,
});
module.exports = lacking('events', events);
