'use strict';

const { PARENT, defineEventHandlers } = require('../../../runtime/js/event-target.js');
const { defineInterface } = require('../../../runtime/js/members.js');
const { DocumentFragment, HANDLER_TYPES, HTMLElement, ParentNode, descendants } = require('./element.js');
const { Comment, NODE_TYPES, Text } = require('./node.js');
const { findElementsWith } = require('./window.js');

/** What loading and input change, and the program can only read. */
const page = {
  readyState: 'loading',
  /** @type {InstanceType<typeof HTMLElement> | null} */ focused: null,
};

/** @param {string} id */
function elementWithId(id) {
  for (const element of descendants(document)) if (element.getAttribute('id') === id) return element;
  return undefined;
}

class Document extends ParentNode {
  constructor() { super(NODE_TYPES.DOCUMENT_NODE); }

  [PARENT]() { return globalThis; }

  get nodeName() { return '#document'; }
  get readyState() { return page.readyState; }
  get defaultView() { return globalThis; }
  get hidden() { return false; }
  get visibilityState() { return 'visible'; }
  get documentElement() { return this.firstElementChild; }
  get head() { return this.#section('head'); }
  get body() { return this.#section('body'); }
  get activeElement() { return page.focused ?? this.body; }

  get title() { return this.#title()?.textContent.trim() ?? ''; }

  set title(text) {
    const element = this.#title() ?? this.head?.appendChild(new HTMLElement('title'));
    if (element) element.textContent = text;
  }

  #title() { return this.head?.children.find((it) => it.localName === 'title'); }

  /** @param {string} tag */
  #section(tag) { return this.documentElement?.children.find((it) => it.localName === tag) ?? null; }

  /** @param {string} tag */
  createElement(tag) {
    if (/^(script|iframe)$/i.test(tag)) native.refuse(`Adding a \`<${tag}>\` from code is not simulated.`);
    return new HTMLElement(String(tag));
  }

  /** @param {string} text */ createTextNode(text) { return new Text(String(text)); }
  /** @param {string} text */ createComment(text) { return new Comment(String(text)); }
  createDocumentFragment() { return new DocumentFragment(); }
  createEvent() { return new (require('../../../runtime/js/event.js').Event)(''); }

  /** @param {string} id @returns {object | null} */
  getElementById(id) { return elementWithId(String(id)) ?? require('./assumed.js').assumeElement(this, `#${id}`); }
}
defineInterface(Document, 'URL adoptNode cookie createElementNS createRange createTreeWalker currentScript execCommand fonts forms getElementsByName hasFocus images importNode links location referrer scripts startViewTransition styleSheets timeline write writeln');
defineEventHandlers(Document.prototype, [...HANDLER_TYPES, 'readystatechange']);

const document = new Document();
findElementsWith(elementWithId);
module.exports = { Document, document, page };

const code = native.bareSource();
if (/['"`]click['"`]|\bonclick\b/.test(code) && !/\.click\b|dispatchEvent/.test(code) && !native.clicks().length) {
  native.note(`Nothing clicks here. For a real click, add a line such as \`// ${native.clickDirective} #button\`.`);
}

// A page's own markup is added as it loads.
if (native.form() !== 'page') {
  const root = document.appendChild(new HTMLElement('html'));
  root.append(new HTMLElement('head'), new HTMLElement('body'));
  if (native.source().includes('<')) require('./assumed.js').addCommentedMarkup();
}
