// Lists of nodes (DOM Standard 4.2.10). They have indices and a length, but are not arrays.
'use strict';

const { defineDomInterfaces } = require('./interfaces.js');

/** @type {WeakMap<object, () => any[]>} */
const sources = new WeakMap();
/** @param {object} list */
const itemsOf = (list) => sources.get(list)?.() ?? [];

class NodeList {
  get length() { return itemsOf(this).length; }
  /** @param {number} index */ item(index) { return itemsOf(this)[index] ?? null; }
}

class HTMLCollection {
  get length() { return itemsOf(this).length; }
  /** @param {number} index */ item(index) { return itemsOf(this)[index] ?? null; }

  /** @param {string} name */
  namedItem(name) {
    return itemsOf(this).find((it) => it.getAttribute('id') === name || it.getAttribute('name') === name) ?? null;
  }
}

const { entries, forEach, keys, values } = Array.prototype;
Object.assign(NodeList.prototype, { entries, forEach, keys, values, [Symbol.iterator]: values });
Object.assign(HTMLCollection.prototype, { [Symbol.iterator]: values });
defineDomInterfaces(NodeList, HTMLCollection);

/** @param {NodeList | HTMLCollection} base @param {() => any[]} current */
function listOf(base, current) {
  /** @param {string | symbol} key */
  const at = (key) => (typeof key === 'string' && key !== 'length' && Object.hasOwn(current(), key) ? current()[Number(key)] : undefined);
  /** @param {string | symbol} key */
  const named = (key) => (base instanceof HTMLCollection && typeof key === 'string' && base.namedItem(key)) || undefined;
  const list = new Proxy(base, {
    get: (_, key) => (key in base ? Reflect.get(base, key) : (at(key) ?? named(key))),
    has: (_, key) => key in base || at(key) !== undefined,
    ownKeys: () => [...Object.keys(current()), ...Reflect.ownKeys(base)],
    getOwnPropertyDescriptor: (_, key) =>
      at(key) ? { value: at(key), enumerable: true, configurable: true } : Reflect.getOwnPropertyDescriptor(base, key),
  });
  sources.set(base, current).set(list, current);
  return list;
}

/** @param {() => any[]} current gives the nodes as they are now */
const nodeList = (current) => listOf(new NodeList(), current);
/** @param {() => any[]} current */
const elementList = (current) => listOf(new HTMLCollection(), current);

module.exports = { HTMLCollection, NodeList, elementList, nodeList };
