// The parts of `crypto` and `dns` that puzzles use to keep the thread pool busy. Their results
// are placeholders.
'use strict';

const { lacking, startPool, unsupported } = require('./define.js');
const { checkFunction } = require('./errors.js');
const { allowOnly } = require('./options.js');

const PBKDF2_ROUNDS_PER_MS = 2000;
const SCRYPT_MS = 40;
const LOOKUP_MS = 20;

/** @param {string} api @param {number} size */
const inventBytes = (api, size) =>
  require('./buffer.js').Buffer.alloc(size, 1 + native.placeholder(`the result of \`${api}\``));

/** @param {string} api @param {number} usualMs @param {unknown} callback @param {() => unknown[]} results */
function work(api, usualMs, callback, results) {
  checkFunction(callback);
  startPool();
  native.workRequest(native.job('io', api, callback), usualMs, () => callback(null, ...results()));
}

/** Each reading of the clock takes time. @param {number} ms */
function block(ms) {
  for (const end = native.now() + ms; native.readClock() < end;);
}

/** Every digest's worth of key takes all the rounds. @param {number} rounds @param {number} size @param {string} digest */
function pbkdf2Ms(rounds, size, digest) {
  const digestBytes = { sha512: 64, sha384: 48, sha256: 32 }[digest] ?? 20;
  return (rounds * Math.ceil(size / digestBytes)) / PBKDF2_ROUNDS_PER_MS;
}

/** @type {Methods} */
const crypto = {
  pbkdf2(_password, _salt, rounds, size, digest, callback) {
    work('crypto.pbkdf2', pbkdf2Ms(rounds, size, digest), callback, () => [
      inventBytes('crypto.pbkdf2', size),
    ]);
  },
  pbkdf2Sync(_password, _salt, rounds, size, digest) {
    native.note(
      `\`crypto.pbkdf2Sync\` is taken to block for ${Math.round(pbkdf2Ms(rounds, size, digest))} ms.`,
    );
    block(pbkdf2Ms(rounds, size, digest));
    return inventBytes('crypto.pbkdf2Sync', size);
  },
  scrypt(_password, _salt, size, ...rest) {
    allowOnly('crypto.scrypt', rest[0], '');
    work('crypto.scrypt', SCRYPT_MS, rest.at(-1), () => [inventBytes('crypto.scrypt', size)]);
  },
  randomBytes(size, callback) {
    if (!callback) return inventBytes('crypto.randomBytes', size);
    return work('crypto.randomBytes', 0, callback, () => [inventBytes('crypto.randomBytes', size)]);
  },
};

/** @type {Methods} */
const dns = {
  lookup(host, ...rest) {
    const callback = rest.at(-1);
    checkFunction(callback);
    allowOnly('dns.lookup', typeof rest[0] === 'number' ? { family: rest[0] } : rest[0], '');
    if (!/[a-z]/i.test(host) || host.includes(':')) unsupported('a `dns.lookup` of anything but a name');
    native.note(`The lookup of \`${host}\` is taken to succeed.`);
    native.networkRequest(native.job('io', 'dns.lookup', callback), LOOKUP_MS, () => {
      callback(null, `192.0.2.${1 + native.placeholder(`the address of \`${host}\``)}`, 4);
    });
  },
};

module.exports = {
  crypto: lacking('crypto', crypto),
  dns: lacking('dns', dns),
};
