// Code that the loop calls. The stack is empty between an event's listeners, so microtasks run there.
'use strict';

const { stateOf } = require('../../../runtime/js/event.js');
const { dispatch } = require('../../../runtime/js/event-target.js');

/**
 * Runs each listener as a job of its own. Returns false when one cancelled the event.
 * @param {object} target
 * @param {any} event
 * @param {{inJob?: boolean, guard?: (call: () => void) => void}} [options]
 *   `inJob`: the task's running job is the first listener's. `guard` wraps each listener.
 */
function fireFromLoop(target, event, { inJob = false, guard } = {}) {
  stateOf(event).trusted = true;
  return dispatch(target, event, (call, callback) => {
    if (!inJob) native.startJob(native.job('event', event.type, callback));
    inJob = false;
    native.runCallback(guard ? () => guard(call) : call);
  });
}

/** @param {object} target @param {any} event @param {(call: () => void) => void} [guard] */
const fireInJob = (target, event, guard) => fireFromLoop(target, event, { inJob: true, guard });

/** How AbortSignal.timeout fires its event. @returns {(target: object, event: any) => void} */
const announcer = () => (target, event) => fireInJob(target, event);

/**
 * Makes a function of the puzzle's code, whose free names are looked up in `scope` first, then in `outer`.
 * @param {object} scope @param {string} parameters @param {string} code @param {number} line
 * @param {object} [outer]
 * @returns {Function}
 */
function compileInScope(scope, parameters, code, line, outer = Object.create(null)) {
  const body = `const __ld_scope = exports.outer; with (__ld_scope) { const __ld_scope = exports.scope; with (__ld_scope) return function (${parameters}) {${code}\n}; }`;
  return native.compileBody(body, line)({ outer, scope });
}

module.exports = { announcer, compileInScope, fireFromLoop, fireInJob };
