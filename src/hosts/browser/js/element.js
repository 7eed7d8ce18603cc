// Elements, and what every parent of elements can do (DOM Standard 4.2.6 and 4.9).
'use strict';

const { defineEventHandlers, setEventHandler } = require('../../../runtime/js/event-target.js');
const { defineInterface } = require('../../../runtime/js/members.js');
const { recordMutation } = require('./mutation.js');
const { CHILDREN, NODE_TYPES, Node, liveView } = require('./node.js');

const HANDLER_TYPES = [
  'click', 'dblclick', 'mousedown', 'mouseup', 'mouseover', 'mouseout', 'mouseenter', 'mousemove',
  'pointerdown', 'pointerup', 'keydown', 'keyup', 'input', 'change', 'submit', 'focus', 'blur',
  'scroll', 'error',
].filter((type) => native.mayName(`on${type}`));

/** @param {unknown} selector */
const compile = (selector) => require('./selectors.js').compileSelector(selector);

/** @param {Node | null} node @param {'nextSibling' | 'previousSibling'} direction @returns {Element | null} */
function nearestElement(node, direction) {
  while (node && !(node instanceof Element)) node = node[direction];
  return node;
}

/** @type {WeakMap<Node[], Element[]>} */
const elementLists = new WeakMap();

/** @param {Node} parent @returns {Element[]} */
function elementsIn(parent) {
  const nodes = parent[CHILDREN]();
  const elements = elementLists.get(nodes) ?? nodes.filter((node) => node instanceof Element);
  elementLists.set(nodes, elements);
  return elements;
}

class ParentNode extends Node {
  /** @returns {Element[]} */
  get children() { return liveView(() => elementsIn(this)); }
  get childElementCount() { return this.children.length; }
  get firstElementChild() { return nearestElement(this.firstChild, 'nextSibling'); }
  get lastElementChild() { return nearestElement(this.lastChild, 'previousSibling'); }

  /** @param {string} selector @returns {Element | null} */
  querySelector(selector) { return search(this, selector).next().value ?? missing(this, selector); }

  /** @param {string} selector */
  querySelectorAll(selector) {
    const found = [...search(this, selector)];
    if (found.length === 0) require('./assumed.js').checkEmptyList(this, selector);
    return found;
  }

  /** @param {string} tag */
  getElementsByTagName(tag) { return liveList(this, tag); }
  /** @param {string} names */
  getElementsByClassName(names) { return liveList(this, names.trim().replace(/^|\s+/g, '.')); }

  /** @param {boolean} deep @returns {Node} */
  cloneNode(deep) {
    const copy = this instanceof Element ? new HTMLElement(this.localName) : new DocumentFragment();
    if (this instanceof Element && copy instanceof Element) {
      for (const name of this.getAttributeNames()) copy.setAttribute(name, this.getAttribute(name));
    }
    if (deep) copy.append(...this[CHILDREN]().map((/** @type {any} */ node) => node.cloneNode(true)));
    return copy;
  }
}

/** @param {ParentNode} root @returns {Generator<Element, undefined>} */
function* descendants(root) {
  for (const child of elementsIn(root)) {
    yield child;
    yield* descendants(child);
  }
}

/** @param {ParentNode} root @param {string} selector @returns {Generator<Element, undefined>} */
function* search(root, selector) {
  const test = compile(selector);
  for (const element of descendants(root)) if (test(element)) yield element;
}

/** @param {ParentNode} root @param {string} selector @returns {Element | null} */
const missing = (root, selector) => require('./assumed.js').assumeElement(root, selector);

/** @param {ParentNode} root @param {string} selector */
function liveList(root, selector) {
  const current = () => [...search(root, selector)];
  if (current().length === 0) require('./assumed.js').checkEmptyList(root, selector);
  return liveView(current);
}

class DocumentFragment extends ParentNode {
  constructor() { super(NODE_TYPES.DOCUMENT_FRAGMENT_NODE); }
  get nodeName() { return '#document-fragment'; }
}
defineInterface(DocumentFragment, 'getElementById');

class Element extends ParentNode {
  /** @type {Map<string, string>} */ #attributes = new Map();
  /** @type {Record<string, unknown>} */ #views = {};
  #tag;

  /** @param {string} tag */
  constructor(tag) {
    super(NODE_TYPES.ELEMENT_NODE);
    this.#tag = tag.toLowerCase();
  }

  get localName() { return this.#tag; }
  get tagName() { return this.#tag.toUpperCase(); }
  get nodeName() { return this.tagName; }
  /** @returns {Element | null} */
  get previousElementSibling() { return nearestElement(this.previousSibling, 'previousSibling'); }
  /** @returns {Element | null} */
  get nextElementSibling() { return nearestElement(this.nextSibling, 'nextSibling'); }

  /** @returns {unknown} */
  get classList() { return (this.#views.classList ??= require('./attribute-views.js').classListOf(this)); }
  /** @returns {unknown} */
  get dataset() { return (this.#views.dataset ??= require('./attribute-views.js').datasetOf(this)); }
  /** @returns {unknown} */
  get style() { return (this.#views.style ??= require('./attribute-views.js').styleOf(this)); }
  set style(text) { this.setAttribute('style', text); }

  /** @returns {string} */
  get innerHTML() { return this[CHILDREN]().map(require('./markup.js').serialize).join(''); }
  set innerHTML(html) { this.replaceChildren(...require('./markup.js').parseFragment(html ?? '', this.#tag)); }
  /** @returns {string} */
  get outerHTML() { return require('./markup.js').serialize(this); }
  set outerHTML(html) { this.replaceWith(...require('./markup.js').parseFragment(html, 'div')); }

  getAttributeNames() { return [...this.#attributes.keys()]; }
  /** @param {string} name */ getAttribute(name) { return this.#attributes.get(String(name).toLowerCase()) ?? null; }
  /** @param {string} name */ hasAttribute(name) { return this.getAttribute(name) !== null; }
  /** @param {string} name @param {unknown} value */ setAttribute(name, value) { this.#change(name, String(value)); }
  /** @param {string} name */ removeAttribute(name) { if (this.hasAttribute(name)) this.#change(name, null); }

  /** @param {string} name */
  toggleAttribute(name, wanted = !this.hasAttribute(name)) {
    if (Boolean(wanted) !== this.hasAttribute(name)) this.#change(name, wanted ? '' : null);
    return Boolean(wanted);
  }

  /** @param {string} selector @returns {boolean} */
  matches(selector) { return compile(selector)(this); }

  /** @param {string} selector @returns {Element | null} */
  closest(selector) {
    return this.matches(selector) ? this : (/** @type {Element | null} */ (this.parentElement)?.closest(selector) ?? null);
  }

  /** @param {string} where @param {string} html */
  insertAdjacentHTML(where, html) { this.#insert(where, require('./markup.js').parseFragment(html, this.#tag)); }
  /** @param {string} where @param {Element} element */
  insertAdjacentElement(where, element) { return this.#insert(where, [element]), element; }
  /** @param {string} where @param {string} text */
  insertAdjacentText(where, text) { this.#insert(where, [text]); }

  /** @param {string} where @param {unknown[]} items */
  #insert(where, items) {
    /** @type {Record<string, Function>} */
    const methods = { beforebegin: this.before, afterbegin: this.prepend, beforeend: this.append, afterend: this.after };
    methods[where.toLowerCase()].apply(this, items);
  }

  /** @param {string} given @param {string | null} value */
  #change(given, value) {
    const attributeName = String(given).toLowerCase();
    const oldValue = this.getAttribute(attributeName);
    if (value === null) this.#attributes.delete(attributeName);
    else this.#attributes.set(attributeName, value);
    if (attributeName.startsWith('on')) setHandlerText(this, attributeName, value, native.line());
    recordMutation('attributes', this, { attributeName, oldValue });
  }
}
defineInterface(Element, 'animate attachShadow attributes getAnimations getClientRects requestFullscreen scrollBy scrollIntoView scrollLeft scrollTo scrollTop shadowRoot');

/**
 * Makes an `on…` attribute's text the handler. The body's `onload` is the window's.
 * @param {Element} element @param {string} attribute @param {string | null} code @param {number} line
 */
function setHandlerText(element, attribute, code, line) {
  const type = attribute.slice('on'.length);
  if (element.localName !== 'body' && ['load', 'error'].includes(type)) {
    native.refuse(`Loading a resource is not simulated, so \`${attribute}\` cannot be.`);
  }
  /** @type {Function | undefined} */
  let compiled;
  /** @this {unknown} @param {unknown} event */
  const handler = function (event) {
    compiled ??= require('./tasks.js').compileInScope(element, 'event', code ?? '', Math.max(line, 1));
    return compiled?.call(this, event);
  };
  Object.defineProperty(handler, 'name', { value: attribute });
  setEventHandler(type === 'load' ? globalThis : element, type, code === null ? null : handler);
}

/** There is no layout, so a program that prints a size is refused. */
const measure = () => (native.placeholder("an element's size or position") ? 0 : 120);

class HTMLElement extends Element {
  /** @type {string | undefined} */ #value;
  /** @type {boolean | undefined} */ #checked;

  get innerText() { return this.textContent; }
  set innerText(text) { this.textContent = text; }
  get value() { return this.#value ?? this.getAttribute('value') ?? ''; }
  set value(text) { this.#value = String(text ?? ''); }
  get checked() { return this.#checked ?? this.hasAttribute('checked'); }
  set checked(value) { this.#checked = Boolean(value); }

  click() { require('./input.js').clickFromScript(this); }
  focus() { require('./input.js').focusFromScript(this); }
  blur() { require('./input.js').blurFromScript(this); }

  getBoundingClientRect() {
    return Object.fromEntries('x y width height top right bottom left'.split(' ').map((key) => [key, measure()]));
  }
}
defineInterface(HTMLElement, 'content elements form getContext href options pause play requestSubmit reset select selectedIndex showModal src submit');
defineEventHandlers(HTMLElement.prototype, HANDLER_TYPES);
native.refuseMembers(HTMLElement.prototype, 'HTMLElement', 'ontransitionend onanimationend');

/**
 * Defines the properties that the puzzle may name.
 * @param {string} names @param {(attribute: string) => PropertyDescriptor & ThisType<Element>} describe
 */
function reflect(names, describe) {
  for (const name of names.split(' ').filter((it) => native.mayName(it))) {
    Object.defineProperty(HTMLElement.prototype, name, describe(name === 'className' ? 'class' : name));
  }
}
reflect('id className title lang name type placeholder', (attribute) => ({
  get() { return this.getAttribute(attribute) ?? ''; },
  set(value) { this.setAttribute(attribute, value); },
}));
reflect('hidden disabled', (attribute) => ({
  get() { return this.hasAttribute(attribute); },
  set(value) { if (value) this.setAttribute(attribute, ''); else this.removeAttribute(attribute); },
}));
reflect('offsetWidth offsetHeight offsetTop offsetLeft clientWidth clientHeight scrollWidth scrollHeight', () => ({ get: measure }));

module.exports = { DocumentFragment, Element, HANDLER_TYPES, HTMLElement, ParentNode, descendants, search, setHandlerText };
