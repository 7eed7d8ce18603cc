// Draws the marks under the slider: a band for each task, which a real click's listeners share,
// the microtasks within it, the prints and the forks.
/* global byId, make */
/* exported drawTimeline */

const MAX_MARKS = 400; // of each kind

/** @param {Run} run */
function drawTimeline({ steps, prints, forks }) {
  const last = steps.length - 1;
  /** @type {(className: string, from: number, until?: number) => HTMLElement} */
  const mark = (className, from, until) => {
    const element = make('span', className);
    const percent = 100 / Math.max(last, 1);
    element.style.left = `${from * percent}%`;
    if (until !== undefined) element.style.width = `${(until - from) * percent}%`;
    return element;
  };
  /** @param {Step[]} all */
  const thin = (all) => all.filter((_, i) => i % Math.ceil(all.length / MAX_MARKS) === 0);
  const tasks = thin(steps.filter(({ task, at }) => task !== steps[at - 1]?.task));
  const callbacks = thin(steps.filter(({ kind }) => kind === 'start' || kind === 'click'));
  byId('marks').replaceChildren(
    ...tasks.map(({ task, at }, i) => mark(task ? 'band task' : 'band script', at, tasks[i + 1]?.at ?? last)),
    ...callbacks.flatMap(({ isMicro, at }, i) => (isMicro ? mark('band micro', at, callbacks[i + 1]?.at ?? last) : [])),
    ...thin(prints).map(({ at }) => mark('dot', at)),
    ...forks.map(({ at }) => mark('fork', at)),
  );
  byId('legend-fork').hidden = forks.length === 0;
}
