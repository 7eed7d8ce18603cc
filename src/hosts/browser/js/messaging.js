// Messages to the window and through ports (HTML Standard 9.3 and 9.4).
'use strict';

const { cloneValue } = require('../../../runtime/js/clone.js');
const { MessageEvent } = require('../../../runtime/js/event.js');
const { EventTarget, defineEventHandlers, firstListener } = require('../../../runtime/js/event-target.js');
const { defineInterface, failure, typeError } = require('../../../runtime/js/members.js');
const { fireInJob } = require('./tasks.js');

const CLOSED_PORTS_DELIVER = 6; // DIALECT_CLOSED_PORTS_DELIVER in loop.h
const WINDOW_CHANNEL = 0;
let channelCount = WINDOW_CHANNEL;

/** The page has no real address, so a program that prints it is refused. */
const pageOrigin = () => `https://${native.placeholder("the page's origin") ? 'other' : 'page'}.invalid`;

const newChannel = () => ++channelCount;

/**
 * Clones a message as it is posted, and records the job that will deliver it.
 * @param {object} receiver
 * @param {string} sender the name of its interface
 * @param {unknown} data
 * @param {any} options the transfer list, or an object that has one
 */
function packMessage(receiver, sender, data, options, init = {}) {
  const transfer = [...(Array.isArray(options) ? options : (options?.transfer ?? []))];
  const event = new MessageEvent('message', {
    ...init,
    data: cloneValue(data, transfer, (text) => failure('postMessage', sender, text)),
    ports: transfer.filter((item) => item instanceof MessagePort),
  });
  const job = native.job('message', 'postMessage', firstListener(receiver, 'message'));
  return { job, event };
}

/** @param {unknown} data @param {any} [options] the target origin, or options @param {unknown[]} [transfer] */
function postMessage(data, options, transfer) {
  if (arguments.length === 0) throw typeError(failure('postMessage', 'Window', '1 argument required, but only 0 present.'));
  const target = String((typeof options === 'object' ? options?.targetOrigin : options) ?? '/');
  if (!['*', '/'].includes(target) && target !== pageOrigin()) {
    native.refuse(`Whether the page's origin is ${target} is not known. Post to '*' instead.`);
  }
  const init = { source: globalThis, origin: native.mentions('origin') ? pageOrigin() : '' };
  const { job, event } = packMessage(globalThis, 'Window', data, transfer ?? options, init);
  native.messageTask(() => fireInJob(globalThis, event), job, WINDOW_CHANNEL);
}

/** @type {() => [MessagePort, MessagePort]} */
let entangle;

class MessagePort extends EventTarget {
  /** @type {MessagePort | undefined} */ #peer;
  /** @type {ReturnType<typeof packMessage>[] | undefined} until it starts */ #held = [];
  #channel = newChannel();
  #closed = false;

  static {
    entangle = () => {
      const [one, other] = [new MessagePort(), new MessagePort()];
      [one.#peer, other.#peer] = [other, one];
      return [one, other];
    };
  }

  /** @param {unknown} data @param {unknown} [options] */
  postMessage(data, options) {
    if (this.#peer) this.#peer.#receive(packMessage(this.#peer, 'MessagePort', data, options));
  }

  start() {
    const held = this.#held ?? [];
    this.#held = undefined;
    for (const message of held) this.#receive(message);
  }

  close() {
    this.#closed = true;
    if (this.#peer) this.#peer.#peer = undefined;
    this.#peer = undefined;
  }

  /** @param {ReturnType<typeof packMessage>} message */
  #receive(message) {
    if (this.#held) this.#held.push(message);
    else native.messageTask(() => this.#deliver(message.event), message.job, this.#channel);
  }

  /** @param {object} event */
  #deliver(event) {
    if (!this.#closed || native.dialect(CLOSED_PORTS_DELIVER)) fireInJob(this, event);
  }
}
defineInterface(MessagePort);
defineEventHandlers(MessagePort.prototype, ['message'], (port) => port.start());

class MessageChannel {
  constructor() {
    const [port1, port2] = entangle();
    Object.assign(this, { port1, port2 });
  }
}
defineInterface(MessageChannel);

module.exports = { MessageChannel, MessagePort, newChannel, packMessage, pageOrigin, postMessage };
