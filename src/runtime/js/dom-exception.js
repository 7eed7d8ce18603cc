'use strict';

const { defineInterface } = require('./members.js');

// In the order of their legacy codes, from 1.
const LEGACY_NAMES = `IndexSize DOMStringSize HierarchyRequest WrongDocument InvalidCharacter
  NoDataAllowed NoModificationAllowed NotFound NotSupported InUseAttribute InvalidState Syntax
  InvalidModification Namespace InvalidAccess Validation TypeMismatch Security Network Abort
  URLMismatch QuotaExceeded Timeout InvalidNodeType DataClone`.split(/\s+/);

class DOMException extends Error {
  /** @param {string} [message] @param {string | {name?: string}} [name] */
  constructor(message = '', name = 'Error') {
    super(message);
    const value = String(typeof name === 'object' ? (name.name ?? 'Error') : name);
    Object.defineProperty(this, 'name', { value, configurable: true });
  }

  get code() {
    return LEGACY_NAMES.findIndex((name) => `${name}Error` === this.name) + 1;
  }
}
defineInterface(DOMException);
// Each code has a constant, such as ABORT_ERR.
for (const [index, name] of LEGACY_NAMES.entries()) {
  const constant = `${name.replace(/(?<=[a-z]|URL)(?!Use)[A-Z]/g, '_$&').toUpperCase()}_ERR`;
  for (const holder of [DOMException, DOMException.prototype]) Object.defineProperty(holder, constant, { value: index + 1 });
}

module.exports = { DOMException };
