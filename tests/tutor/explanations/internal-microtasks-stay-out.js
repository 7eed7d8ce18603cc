import('node:fs').then(() => console.log('a'));
require('node:fs');
Promise.resolve().then(() => console.log('b'));
