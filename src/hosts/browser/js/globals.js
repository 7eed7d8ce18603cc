// The browser's globals that libraries define (LIBRARY_GLOBALS in host.c).
'use strict';

const libraries = {
  './window.js': [
    'addEventListener', 'removeEventListener', 'dispatchEvent', 'reportError', 'ErrorEvent',
    'PromiseRejectionEvent',
  ],
  './messaging.js': ['postMessage', 'MessageChannel', 'MessagePort'],
  './worker.js': ['Worker'],
  './storage.js': ['localStorage', 'sessionStorage', 'location', 'Storage'],
  './mutation.js': ['MutationObserver', 'MutationRecord'],
  './collections.js': ['NodeList', 'HTMLCollection'],
  './controls.js': ['SubmitEvent'],
  './node.js': ['Node', 'CharacterData', 'Text', 'Comment'],
  './element.js': ['Element', 'HTMLElement', 'DocumentFragment'],
  './document.js': ['document', 'Document'],
  './ui-events.js': ['UIEvent', 'MouseEvent', 'PointerEvent', 'KeyboardEvent', 'FocusEvent', 'InputEvent'],
};

const globals = require('../../../runtime/js/members.js').lazyGlobals(libraries, (path) => require(path));

module.exports = { load: (/** @type {string} */ name) => globals[name] };
