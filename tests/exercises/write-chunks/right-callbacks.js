function mapInChunks(items, size, fn) {
  return new Promise((resolve, reject) => {
    const results = [];
    const step = () => {
      try {
        for (const item of items.slice(results.length, results.length + size)) results.push(fn(item));
      } catch (error) {
        return reject(error);
      }
      if (results.length < items.length) setTimeout(step, 0);
      else resolve(results);
    };
    setTimeout(step, 0);
  });
}
