function mapLimit(items, limit, fn) {
  return new Promise((resolve, reject) => {
    const results = new Array(items.length);
    let started = 0, done = 0, failed = false;
    function start() {
      if (done === items.length) return resolve(results);
      while (!failed && started < items.length && started - done < limit) {
        const index = started++;
        fn(items[index], index).then(
          (value) => { results[index] = value; done++; setTimeout(start, 0); },
          (error) => { failed = true; reject(error); });
      }
    }
    start();
  });
}
