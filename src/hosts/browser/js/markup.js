// Between HTML and nodes.
'use strict';

const { Element, setHandlerText } = require('./element.js');
const { createElement } = require('./html-elements.js');
const { Comment, Text } = require('./node.js');

const VOID_TAGS = ['area', 'base', 'br', 'col', 'embed', 'hr', 'img', 'input', 'link', 'meta', 'source', 'track', 'wbr'];
/** @type {Record<string, string>} */
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '\u00a0': '&nbsp;' };

/** A node without its children. @param {Markup} markup @param {boolean} hasLines its lines are the puzzle's */
function createNode({ tag, text, attributes = [] }, hasLines) {
  if (tag === '#text') return new Text(text);
  if (tag === '#comment') return new Comment(text);
  if (['iframe', 'frameset'].includes(tag)) native.refuse(`The simulator does not have \`<${tag}>\`.`);
  const element = createElement(tag);
  for (const { name, value, line } of attributes) {
    element.setAttribute(name, value);
    if (hasLines && name.startsWith('on')) setHandlerText(element, name, value, line);
  }
  return element;
}

/** @param {Markup} markup @returns {import('./node.js').Node} */
function createTree(markup) {
  const node = createNode(markup, false);
  if (markup.tag === 'template') return node; // its content is no part of the tree
  for (const child of markup.children ?? []) node.appendChild(createTree(child));
  return node;
}

/** @param {unknown} html @param {string} context the tag of the element that it goes in */
const parseFragment = (html, context) => native.parseMarkup(String(html), context).map(createTree);

/** @param {import('./node.js').Node} node @returns {string} */
function serialize(node) {
  if (node instanceof Comment) return `<!--${node.data}-->`;
  if (!(node instanceof Element)) return node.textContent.replace(/[&<>\u00a0]/g, (it) => ENTITIES[it]);
  const attributes = node.getAttributeNames().map((name) =>
    ` ${name}="${node.getAttribute(name)?.replace(/[&<>"\u00a0]/g, (it) => ENTITIES[it])}"`);
  const opening = `<${node.localName}${attributes.join('')}>`;
  return VOID_TAGS.includes(node.localName) ? opening : `${opening}${node.innerHTML}</${node.localName}>`;
}

module.exports = { createNode, parseFragment, serialize };
