#!/usr/bin/env node
// Writes src/hosts/browser/js/real-members.js and api/real_globals.h from the Chromium on PATH.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import http from 'node:http';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { launchChromium } from './chromium.mjs';

// Those that the simulator has. The interfaces of TAGS are added.
const INTERFACES = `AbortController AbortSignal Blob CharacterData Comment CSSStyleDeclaration
  CustomEvent Document DocumentFragment DOMException DOMTokenList Element ErrorEvent Event
  EventTarget FocusEvent Headers HTMLCollection HTMLElement HTMLMediaElement InputEvent KeyboardEvent
  Location MessageChannel MessageEvent MessagePort MouseEvent MutationObserver MutationRecord Node
  NodeList Performance PointerEvent PromiseRejectionEvent Request Response Storage SubmitEvent Text
  TextDecoder TextEncoder UIEvent URL URLSearchParams Worker`;
const TAGS = `a area audio base blockquote body br button canvas caption col colgroup data datalist
  del details dialog div dl embed fieldset font form h1 h2 h3 h4 h5 h6 head hr html img input ins
  label legend li link map marquee menu meta meter object ol optgroup option output p picture pre
  progress q script select slot source span style table tbody td template textarea tfoot th thead
  time title tr track ul video`;

// Runs in the page.
async function survey([interfaces, tags]) {
  const namesOf = (object) =>
    Object.getOwnPropertyNames(object).filter((name) => /^[a-z]\w*$/i.test(name) && name !== 'constructor');
  const tagsByInterface = Object.groupBy(tags, (tag) => document.createElement(tag).constructor.name);
  const members = Object.fromEntries(
    [...interfaces, ...Object.keys(tagsByInterface)].sort().map((name) => [name, namesOf(window[name].prototype)]));
  members.Location = namesOf(location);
  members.Document.push('location');

  const { style } = document.body;
  const properties = namesOf(style).filter((name) => !/^webkit/i.test(name));
  const keeping = (value) => properties.filter((name) => {
    style.cssText = '';
    style[name] = value;
    return style[name] === value;
  });
  const worker = new Worker(URL.createObjectURL(new Blob([
    'const names = []; for (const name in self) names.push(name); postMessage(names)'])));
  const { data: inWorker } = await new Promise((resolve) => (worker.onmessage = resolve));
  return {
    globals: namesOf(window),
    tables: {
      members,
      tags: tagsByInterface,
      styles: { all: properties, numeric: keeping('2') },
      scopes: { worker: inWorker },
    },
  };
}

// A page from this machine is a secure context, which has more globals than a blank one.
const server = http.createServer((_, response) =>
  response.writeHead(200, { 'content-type': 'text/html' }).end('<!doctype html><body>'));
await once(server.listen(0, '127.0.0.1'), 'listening');
const browser = await launchChromium();
const page = await browser.newPage();
await page.goto(`http://127.0.0.1:${server.address().port}/`);
const { globals, tables } = await page.evaluate(survey, [INTERFACES.split(/\s+/), TAGS.split(/\s+/)]);
const heading = `// What Chromium ${parseInt(browser.version(), 10)} has. Written by tests/recorders/record-browser-members.mjs.\n`;
await browser.close();
server.close().closeAllConnections();

const linesOf = (names) => `${names.toSorted().join(' ')} `.match(/.{0,88} /g);
const pathOf = (name) => fileURLToPath(new URL(`../../src/hosts/browser/${name}`, import.meta.url));

function table([name, lists]) {
  const entries = Object.entries(lists).map(([key, names]) =>
    `  ${key}: ${linesOf(names).map((line) => `'${line}'`).join(' +\n    ').replace(/ '$/, "'")},\n`);
  return `/** @type {Record<string, string>} */\nconst ${name} = {\n${entries.join('')}};\n\n`;
}

const language = runInNewContext('Object.getOwnPropertyNames(globalThis)');
const added = globals.filter((name) => !language.includes(name));
const kindOf = (name) => (/^on[a-z]+$/.test(name) ? 'HANDLERS' : /[A-Z]/.test(name) ? 'NAMES' : 'WORDS');
const kinds = Object.groupBy(added, kindOf);
tables.members.Window = kinds.HANDLERS;
writeFileSync(pathOf('js/real-members.js'),
  `${heading}'use strict';\n\n${Object.entries(tables).map(table).join('')}` +
  `module.exports = { ${Object.keys(tables).join(', ')} };\n`);

const macros = Object.entries(kinds).map(([kind, names]) =>
  `#define CHROMIUM_${kind} ${linesOf(names).map((line) => `"${line}"`).join(' ').replace(/ "$/, '"')}\n`);
writeFileSync(pathOf('api/real_globals.h'),
  `${heading}// HANDLERS are the window's on... properties, WORDS the other globals with no capital letter.\n` +
  `#pragma once\n\n${macros.join('\n')}`);
execFileSync('clang-format', ['-i', pathOf('api/real_globals.h')]);
