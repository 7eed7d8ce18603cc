// Runs in the page: goes through every step, and lists what is out of view or overlaps.
// `steps` is the JSON trace, which says what each step changed.
export function layoutFaults(steps) {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const one = (selector) => document.querySelector(selector);
  const within = (a, b) => a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;

  function isInView(element) {
    const box = element?.getBoundingClientRect();
    if (!box?.height || !box.width || !within(box, new DOMRect(0, 0, innerWidth, innerHeight))) return false;
    for (let outer = element.parentElement; outer; outer = outer.parentElement)
      if (getComputedStyle(outer).overflowY !== 'visible' && !within(box, outer.getBoundingClientRect())) return false;
    return true;
  }

  function checkPanels(place) {
    const panels = all('header > *, main > *, #telling, #controls > *, #legend').filter((panel) => panel.checkVisibility());
    panels.forEach((a, i) => {
      if (!isInView(a)) faults.push(`${place}: ${a.id || a.tagName} is out of view`);
      for (const b of panels.slice(i + 1))
        if (overlap(a.getBoundingClientRect(), b.getBoundingClientRect())) faults.push(`${place}: ${a.id} overlaps ${b.id}`);
    });
  }

  checkPanels('overview');
  if (!isInView(one('#overview p'))) faults.push('the point is out of view');
  for (const control of all('button, select, input').filter((element) => element.checkVisibility()))
    if (Math.min(control.offsetWidth, control.offsetHeight) < 44) faults.push(`${control.id} is too small to touch`);

  steps.forEach((step, at) => {
    document.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
    const place = `step ${at + 1}`;
    const need = (name, element) => isInView(element) || faults.push(`${place}: ${name} is out of view`);
    checkPanels(place);
    need('the sentence', one('#sentence'));
    need('the stack', one('#stack'));
    if (one('#fork').textContent) need('the fork', one('#fork'));
    if (step.line) need('the running line', all('#code li')[step.line - 1]);
    if ((step.printed ?? step.error) !== null) need('the new line of the console', one('#console .fresh'));
    for (const lane of ['ticks', 'microtasks', 'timers', 'immediates', 'io', 'tasks', 'frames', 'parked', 'promises']) {
      const [before, after] = [steps[at - 1]?.[lane] ?? [], step[lane]];
      if (JSON.stringify(before) !== JSON.stringify(after)) need(lane, one(`#lane-${lane}`));
      const fresh = all(`#lane-${lane} .fresh`);
      if (fresh.length < after.length - before.length) faults.push(`${place}: ${lane} hides a new entry`);
      for (const entry of fresh) need(`a new entry of ${lane}`, entry);
    }
  });
  return faults;
}
