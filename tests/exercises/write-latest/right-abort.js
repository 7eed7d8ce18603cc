function latest(fn, onResult) {
  let controller;
  return function () {
    controller?.abort();
    const { signal } = (controller = new AbortController());
    return Promise.resolve(fn(...arguments)).then((result) => {
      if (signal.aborted) console.log('stale', result);
      else onResult(result);
    });
  };
}
