'use strict';

const { PARENT } = require('../../../runtime/js/event-target.js');
const { DocumentFragment, ParentNode, descendants, elementsIn, search } = require('./element.js');
const { createElement } = require('./html-elements.js');
const { defineDomInterfaces } = require('./interfaces.js');
const { Comment, NODE_TYPES, Text } = require('./node.js');
const { findElementsWith } = require('./window.js');

/** What loading and input change, and the program can only read. */
const page = {
  readyState: 'loading',
  /** @type {import('./element.js').Element | null} */ focused: null,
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
  /** @returns {any} */ get textContent() { return null; }
  /** @returns {any} */ get ownerDocument() { return null; }
  get readyState() { return page.readyState; }
  get defaultView() { return globalThis; }
  get hidden() { return false; }
  get visibilityState() { return 'visible'; }
  get documentElement() { return this.firstElementChild; }
  get head() { return this.#section('head'); }
  get body() { return this.#section('body'); }
  /** @returns {object} */
  get forms() { return require('./collections.js').elementList(() => [...search(this, 'form')]); }

  get activeElement() {
    if (native.mentions('autofocus')) native.refuse('`autofocus` is not simulated.');
    return page.focused ?? this.body;
  }

  get title() { return this.#title()?.textContent.trim() ?? ''; }

  set title(text) {
    const element = this.#title() ?? this.head?.appendChild(createElement('title'));
    if (element) element.textContent = text;
  }

  #title() { return this.head && elementsIn(this.head).find((it) => it.localName === 'title'); }

  /** @param {string} tag */
  #section(tag) { return (this.documentElement && elementsIn(this.documentElement).find((it) => it.localName === tag)) ?? null; }

  /** @param {string} tag */
  createElement(tag) {
    if (/^(script|iframe)$/i.test(tag)) native.refuse(`Adding a \`<${tag}>\` from code is not simulated.`);
    return createElement(String(tag));
  }

  /** @param {string} text */ createTextNode(text) { return new Text(String(text)); }
  /** @param {string} text */ createComment(text) { return new Comment(String(text)); }
  createDocumentFragment() { return new DocumentFragment(); }

  /** @param {string} kind */
  createEvent(kind) {
    if (/^MouseEvents?$/i.test(kind)) return new (require('./ui-events.js').MouseEvent)('');
    if (!/^(HTML)?Events?$/i.test(kind)) native.refuse(`The simulator does not have \`createEvent('${kind}')\`.`);
    return new (require('../../../runtime/js/event.js').Event)('');
  }

  /** @param {string} id @returns {object | null} */
  getElementById(id) { return elementWithId(String(id)) ?? require('./assumed.js').assumeElement(this, `#${id}`); }
}
defineDomInterfaces(Document);
Object.defineProperty(Document.prototype, Symbol.toStringTag, { value: 'HTMLDocument' });

const document = new Document();
findElementsWith(elementWithId);
module.exports = { Document, document, page };

const code = native.bareSource();
if (/['"`]click['"`]|\bonclick\b/.test(code) && !/\.click\b|dispatchEvent/.test(code) && !native.clicks().length) {
  native.note(`Nothing clicks here. For a real click, add a line such as \`// ${native.clickDirective} #button\`.`);
}

// A page's own markup is added as it loads.
if (native.form() !== 'page') {
  const root = document.appendChild(createElement('html'));
  root.append(createElement('head'), createElement('body'));
  if (native.source().includes('<')) require('./assumed.js').addCommentedMarkup();
}
