function sleep(ms) {
  const end = performance.now() + ms;
  return new Promise(function check(resolve) {
    if (performance.now() >= end) resolve();
    else setImmediate(check, resolve);
  });
}
