const { setTimeout: sleep } = require('node:timers/promises');
const repeat = (fn, ms) => {
  const controller = new AbortController();
  const run = () => fn().catch(() => {}).then(() => sleep(ms, 0, { signal: controller.signal })).then(run, () => {});
  run();
  return () => controller.abort();
};
