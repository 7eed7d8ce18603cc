/* exported task */
/* global finishingPicks */

/** In order of name. @type {{name: string, fails: boolean, finish: () => void}[]} */
const runningTasks = [];

/**
 * Work that may finish at any time. It rejects if its outcome is an error.
 * @param {string} name
 * @param {unknown} outcome
 */
function task(name, outcome = name.toUpperCase()) {
  const fails = outcome instanceof Error;
  return new Promise((resolve, reject) => {
    const place = runningTasks.filter((other) => other.name <= name).length;
    runningTasks.splice(place, 0, { name, fails, finish: () => (fails ? reject : resolve)(outcome) });
    if (runningTasks.length === 1) setTimeout(finishTask, 100);
  });
}

// staging.c reads the count back, to learn which other picks there are.
function finishTask() {
  const count = runningTasks.length;
  const [{ name, fails, finish }] = runningTasks.splice((finishingPicks.shift() ?? 0) % count, 1);
  if (count > 1) setTimeout(finishTask, 100);
  console.log(`${name} ${fails ? 'fails' : 'finishes'} (of ${count} running)`);
  finish();
}
