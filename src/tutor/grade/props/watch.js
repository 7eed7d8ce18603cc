/* exported watch */

/**
 * Prints how a promise settles.
 * @param {string} label
 * @param {any} promise
 * @param {(outcome: any) => unknown} view what to print of its value or reason
 */
function watch(label, promise, view = (outcome) => outcome) {
  const report = (/** @type {string} */ verb) => (/** @type {unknown} */ outcome) => {
    const shown = view(outcome);
    if (shown === undefined) console.log(label, verb);
    else console.log(label, verb, 'with', shown instanceof Error ? `${shown}` : shown);
  };
  if (typeof promise?.then === 'function') promise.then(report('fulfils'), report('rejects'));
  else console.log(label, 'is not a promise');
}
