// Storage, which starts empty and lasts for one run, and the page's origin.
'use strict';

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

const location = { get origin() { return pageOrigin(); } };
native.refuseMembers(location, 'location', 'assign hash host hostname href pathname port protocol reload replace search toString');

module.exports = { localStorage: new Storage(), sessionStorage: new Storage(), location };
