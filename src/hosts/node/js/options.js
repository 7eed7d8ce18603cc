// Keeps an option from being ignored.
'use strict';

const { unsupported } = require('./define.js');

/**
 * Refuses every option that is set, other than those that the caller simulates.
 * @param {string} api @param {any} options @param {string} simulated names, separated by spaces
 */
function allowOnly(api, options, simulated) {
  if (typeof options !== 'object') return;
  for (const name in options) {
    if (options[name] !== undefined && !simulated.split(' ').includes(name))
      unsupported(`the \`${name}\` option of \`${api}\``);
  }
}

module.exports = { allowOnly };
