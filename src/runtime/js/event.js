// Events (DOM Standard 2.2).
'use strict';

const { defineInterface, typeError } = require('./members.js');

/** What dispatch changes in an event, and the program can only read. */
class EventState {
  /** @type {object | null} */ target = null;
  /** @type {object | null} */ currentTarget = null;
  /** @type {object | null} stands for the real one, as the document does in `load` */ shownTarget = null;
  /** @type {object[]} */ path = [];
  /** @type {Record<string, any>} */ fields = {};
  phase = 0;
  trusted = false;
  dispatching = false;
  stopped = false;
  stoppedAtOnce = false;
  cancelled = false;
  inPassiveListener = false;
}

const isTimed = native.mentions('timeStamp');

/** @type {(event: Event) => EventState} */
let readState;

class Event {
  static NONE = 0;
  static CAPTURING_PHASE = 1;
  static AT_TARGET = 2;
  static BUBBLING_PHASE = 3;

  #state = new EventState();
  // A program that reads the clock costs more to search, so only one that asks for this does.
  #timeStamp = isTimed ? native.readClock() : native.now();

  static {
    readState = (event) => event.#state;
  }

  /** @param {string} type @param {Record<string, any>} [init] */
  constructor(type, init) {
    if (arguments.length === 0) throw typeError('The "type" argument must be specified');
    const { bubbles, cancelable, composed } = init ?? {};
    this.#state.fields = { type: String(type), bubbles, cancelable, composed };
    if (native.host === 'browser') Object.defineProperty(this, 'isTrusted', OWN_TRUST);
  }

  /** @returns {string} */
  get type() { return this.#state.fields.type; }
  get bubbles() { return Boolean(this.#state.fields.bubbles); }
  get cancelable() { return Boolean(this.#state.fields.cancelable); }
  get composed() { return Boolean(this.#state.fields.composed); }
  get target() { return this.#state.target; }
  get srcElement() { return this.#state.target; }
  get currentTarget() { return this.#state.currentTarget; }
  get eventPhase() { return this.#state.phase; }
  get isTrusted() { return this.#state.trusted; }
  get defaultPrevented() { return this.#state.cancelled; }
  get returnValue() { return !this.#state.cancelled; }
  set returnValue(value) { if (!value) this.preventDefault(); }
  get cancelBubble() { return this.#state.stopped; }
  set cancelBubble(value) { if (value) this.stopPropagation(); }
  get timeStamp() { return this.#timeStamp; }

  composedPath() { return [...this.#state.path]; }
  stopPropagation() { this.#state.stopped = true; }
  stopImmediatePropagation() { this.#state.stopped = this.#state.stoppedAtOnce = true; }

  preventDefault() {
    if (this.cancelable && !this.#state.inPassiveListener) this.#state.cancelled = true;
  }

  /** @param {string} type */
  initEvent(type, bubbles = false, cancelable = false) {
    if (!this.#state.dispatching) Object.assign(this.#state.fields, { type: String(type), bubbles, cancelable });
  }
}
defineInterface(Event);
/** In a browser, this is an event's one own property. */
const OWN_TRUST = { ...Object.getOwnPropertyDescriptor(Event.prototype, 'isTrusted'), enumerable: true };
const { NONE, CAPTURING_PHASE, AT_TARGET, BUBBLING_PHASE } = Event;
Object.setPrototypeOf(Event.prototype, { NONE, CAPTURING_PHASE, AT_TARGET, BUBBLING_PHASE });

/**
 * A kind of event that only adds fields.
 * @param {string} name
 * @param {Record<string, unknown>} defaults
 * @param {typeof Event} [Base]
 * @returns {typeof Event}
 */
function eventType(name, defaults, Base = Event) {
  const type = class extends Base {
    /** @param {[type: string, init?: Record<string, any>]} args */
    constructor(...args) {
      super(...args);
      for (const [key, fallback] of Object.entries(defaults)) {
        const given = args[1]?.[key];
        readState(this).fields[key] = given === undefined ? fallback : given;
      }
    }
  };
  for (const key of Object.keys(defaults)) {
    Object.defineProperty(type.prototype, key, { configurable: true, get() { return readState(this).fields[key]; } });
  }
  defineInterface(Object.defineProperty(type, 'name', { value: name }));
  return type;
}

const CustomEvent = eventType('CustomEvent', { detail: null });
const MessageEvent = eventType('MessageEvent', {
  data: null, origin: '', lastEventId: '', source: null, ports: Object.freeze([]),
});

/** @param {Event} event */
const stateOf = (event) => readState(event);

module.exports = { Event, CustomEvent, MessageEvent, eventType, stateOf };
