// Storage, which starts empty and lasts for one run, and the page's origin.
'use strict';

const { completeMembers, defineDomInterfaces } = require('./interfaces.js');
const { pageOrigin } = require('./messaging.js');

/** Items are plain properties, as they appear to be in a browser. */
class Storage {
  get length() { return Object.keys(this).length; }
  /** @param {number} index */ key(index) { return Object.keys(this)[index] ?? null; }
  /** @param {string} key */ getItem(key) { return Object.hasOwn(this, key) ? String(Reflect.get(this, key)) : null; }
  /** @param {string} key @param {unknown} value */ setItem(key, value) { Reflect.set(this, key, String(value)); }
  /** @param {string} key */ removeItem(key) { Reflect.deleteProperty(this, key); }
  clear() { for (const key of Object.keys(this)) this.removeItem(key); }
}
defineDomInterfaces(Storage);

/** Assigning to a property stores its text too. */
const newStorage = () => new Proxy(new Storage(), { set: (items, key, value) => Reflect.set(items, key, String(value)) });

const location = { get origin() { return pageOrigin(); } };
completeMembers(location, 'Location');
native.refuseMembers(location, 'Location', 'toString');

module.exports = { Storage, localStorage: newStorage(), sessionStorage: newStorage(), location };
