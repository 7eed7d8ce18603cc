// fails: `fn` throws in the second chunk.
const mapInChunks = (items, size, fn) =>
  new Promise(function step(resolve, _, done = []) {
    done.push(...items.slice(done.length, done.length + size).map((item) => fn(item)));
    if (done.length < items.length) setTimeout(step, 0, resolve, _, done);
    else resolve(done);
  });
