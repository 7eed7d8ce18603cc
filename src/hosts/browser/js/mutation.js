// Mutation observers (DOM Standard 4.3).
'use strict';

const { failure, typeError } = require('../../../runtime/js/members.js');
const { defineDomInterfaces } = require('./interfaces.js');

/**
 * @typedef {import('./node.js').Node} Node
 * @typedef {Record<string, any>} Options
 * @typedef {{observer: MutationObserver, callback: Function, serial: number, records: object[],
 *   watched: Map<Node, Options>, leaving: Map<Node, Options>}} Watcher
 *   `leaving` holds removed subtrees, which stay watched until the next notification.
 */

const OBSERVERS_BY_MUTATION = 1; // DIALECT_OBSERVERS_BY_MUTATION in loop.h

/** @type {Set<Watcher>} */ const watchers = new Set();
/** @type {Set<Watcher>} in order of first mutation */ const pending = new Set();
let isQueued = false;
let created = 0;
let isMuted = false;
let mutations = 0;
/** @type {((target: Node) => void)[]} */ const inspectors = [];

/** It changes whenever any tree does. */
const mutationCount = () => mutations;

/** @type {WeakMap<object, Record<string, any>>} */
const recordFields = new WeakMap();

class MutationRecord {}
for (const key of 'type target addedNodes removedNodes previousSibling nextSibling attributeName attributeNamespace oldValue'.split(' ')) {
  Object.defineProperty(MutationRecord.prototype, key, {
    get() {
      const value = recordFields.get(this)?.[key];
      return key.endsWith('Nodes') ? require('./collections.js').nodeList(() => value ?? []) : (value ?? null);
    },
  });
}

/** @param {Record<string, any>} fields */
function newRecord(fields) {
  const record = new MutationRecord();
  recordFields.set(record, fields);
  return record;
}

/** @param {(target: Node) => void} check is shown the target of every mutation */
function beforeMutation(check) { inspectors.push(check); }

/** Makes a change that stands for how the page always was. @param {() => void} change */
function unobserved(change) {
  isMuted = true;
  change();
  isMuted = false;
}

function notify() {
  isQueued = false;
  const byMutation = [...pending];
  const byCreation = byMutation.toSorted((a, b) => a.serial - b.serial);
  const differ = byCreation.some((watcher, i) => watcher !== byMutation[i]);
  pending.clear();
  for (const watcher of differ && native.dialect(OBSERVERS_BY_MUTATION) ? byMutation : byCreation) {
    const records = watcher.records.splice(0);
    watcher.leaving.clear();
    try {
      if (records.length > 0) watcher.callback.call(watcher.observer, records, watcher.observer);
    } catch (error) {
      if (!native.stopped()) native.reportError(error);
    }
  }
}

/** The options under which the watcher sees changes to `target`. @param {Watcher} watcher @param {Node} target */
function registrations({ watched, leaving }, target) {
  const found = [];
  for (let /** @type {Node | null} */ node = target; node; node = node.parentNode) {
    for (const options of [watched.get(node), leaving.get(node)]) {
      if (options && (node === target || options.subtree)) found.push(options);
    }
  }
  return found;
}

/**
 * @param {'attributes' | 'characterData' | 'childList'} type
 * @param {Node} target
 * @param {{attributeName?: string, oldValue?: string | null, addedNodes?: Node[],
 *   removedNodes?: Node[], previousSibling?: Node | null, nextSibling?: Node | null}} details
 */
function recordMutation(type, target, details) {
  mutations++;
  if (isMuted) return;
  for (const inspect of inspectors) inspect(target);
  for (const watcher of watchers) {
    const all = registrations(watcher, target);
    const wide = all.find((options) => options.subtree);
    if (wide) for (const node of details.removedNodes ?? []) watcher.leaving.set(node, wide);
    const interested = all.filter((options) =>
      options[type] && (type !== 'attributes' || (options.attributeFilter?.includes(details.attributeName) ?? true)));
    if (interested.length === 0) continue;
    const wantsOld = interested.some((it) => it[type === 'attributes' ? 'attributeOldValue' : 'characterDataOldValue']);
    watcher.records.push(newRecord({ type, target, ...details, oldValue: wantsOld ? details.oldValue : null }));
    pending.add(watcher);
    if (!isQueued) native.queueMicrotask(() => notify(), 'observer', 'MutationObserver');
    isQueued = true;
  }
}

/** Whether some observer watches all that is inside the node. @param {Node} node */
const watchesSubtree = (node) => [...watchers].some(({ watched }) => watched.get(node)?.subtree);

class MutationObserver {
  /** @type {Watcher} */ #watcher;

  /** @param {Function} callback */
  constructor(callback) {
    if (typeof callback !== 'function') {
      throw typeError("Failed to construct 'MutationObserver': parameter 1 is not of type 'Function'.");
    }
    this.#watcher = { observer: this, callback, serial: created++, records: [], watched: new Map(), leaving: new Map() };
  }

  /** @param {Node} target @param {Options} [given] */
  observe(target, given) {
    const fail = (/** @type {string} */ text) => typeError(failure('observe', 'MutationObserver', text));
    if (!(target instanceof require('./node.js').Node)) throw fail("parameter 1 is not of type 'Node'.");
    const options = { ...given };
    options.attributes ??= 'attributeOldValue' in options || 'attributeFilter' in options;
    options.characterData ??= 'characterDataOldValue' in options;
    if (!options.attributes && !options.characterData && !options.childList) {
      throw fail("The options object must set at least one of 'attributes', 'characterData', or 'childList' to true.");
    }
    this.#watcher.watched.set(target, options);
    watchers.add(this.#watcher);
  }

  takeRecords() { return this.#watcher.records.splice(0); }

  disconnect() {
    this.#watcher.watched.clear();
    this.#watcher.leaving.clear();
    this.takeRecords();
    watchers.delete(this.#watcher);
  }
}
defineDomInterfaces(MutationObserver, MutationRecord);

module.exports = {
  MutationObserver, MutationRecord, beforeMutation, mutationCount, recordMutation, unobserved, watchesSubtree,
};
