// classList, dataset and style: each reads and writes attributes, so observers see the changes.
'use strict';

/** @typedef {import('./element.js').Element} Element */

/** @param {string} name */
const dashed = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
/** @param {string} name */
const camelCased = (name) => name.replace(/-([a-z])/g, (_, letter) => letter.toUpperCase());

/** @param {Element} element */
function classListOf(element) {
  const value = () => element.getAttribute('class') ?? '';
  const read = () => [...new Set(value().split(/\s+/).filter(Boolean))];
  /** @param {string[]} names */
  function write(names) {
    if (names.length > 0 || element.hasAttribute('class')) element.setAttribute('class', [...new Set(names)].join(' '));
  }
  const list = {
    get length() { return read().length; },
    get value() { return value(); },
    toString: value,
    [Symbol.iterator]: () => read().values(),
    /** @param {(name: string) => void} callback */ forEach: (callback) => read().forEach(callback),
    /** @param {number} index */ item: (index) => read()[index] ?? null,
    /** @param {string} name */ contains: (name) => read().includes(name),
    /** @param {string[]} names */ add: (...names) => write([...read(), ...names]),
    /** @param {string[]} names */ remove: (...names) => write(read().filter((it) => !names.includes(it))),
    /** @param {string} name @param {boolean} [wanted] @returns {boolean} */
    toggle(name, wanted = !read().includes(name)) {
      if (Boolean(wanted) !== list.contains(name)) (wanted ? list.add : list.remove)(name);
      return Boolean(wanted);
    },
    /** @param {string} name @param {string} replacement */
    replace(name, replacement) {
      const found = read().includes(name);
      if (found) write(read().map((it) => (it === name ? replacement : it)));
      return found;
    },
  };
  return list;
}

/** @param {Element} element */
function datasetOf(element) {
  /** @param {string | symbol} key */
  const attribute = (key) => `data-${dashed(String(key))}`;
  /** @param {string | symbol} key */
  const has = (key) => element.hasAttribute(attribute(key));
  return new Proxy({}, {
    has: (_, key) => has(key),
    get: (target, key) => element.getAttribute(attribute(key)) ?? Reflect.get(target, key),
    set: (_, key, value) => (element.setAttribute(attribute(key), value), true),
    deleteProperty: (_, key) => (element.removeAttribute(attribute(key)), true),
    ownKeys: () =>
      element.getAttributeNames().filter((it) => it.startsWith('data-')).map((it) => camelCased(it.slice('data-'.length))),
    getOwnPropertyDescriptor: (_, key) =>
      has(key) ? { value: element.getAttribute(attribute(key)), enumerable: true, configurable: true } : undefined,
  });
}

/** Values are kept as written: there is no CSS parser to check or respell them. @param {Element} element */
function styleOf(element) {
  function read() {
    const declarations = (element.getAttribute('style') ?? '').matchAll(/([\w-]+)\s*:\s*([^;]*)/g);
    return new Map(Array.from(declarations, ([, name, value]) => [name, value.trim()]));
  }
  const style = {
    get cssText() { return Array.from(read(), ([name, value]) => `${name}: ${value};`).join(' '); },
    /** @param {string} name */ getPropertyValue: (name) => read().get(name) ?? '',
    /** @param {string} name */ removeProperty: (name) => style.setProperty(name, ''),
    /** @param {string} name @param {unknown} given */
    setProperty(name, given) {
      const [declarations, value] = [read(), String(given ?? '')];
      if (value === (declarations.get(name) ?? '')) return;
      if (value) declarations.set(name, value);
      else declarations.delete(name);
      element.setAttribute('style', Array.from(declarations, (pair) => `${pair.join(': ')};`).join(' '));
    },
  };
  return new Proxy(style, {
    get: (_, key) =>
      typeof key === 'symbol' || key in style || key === 'then' ? Reflect.get(style, key) : style.getPropertyValue(dashed(key)),
    set(_, key, value) {
      if (key === 'cssText') element.setAttribute('style', value);
      else style.setProperty(dashed(String(key)), value);
      return true;
    },
  });
}

module.exports = { classListOf, datasetOf, styleOf };
