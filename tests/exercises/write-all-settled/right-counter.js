const allSettled = (items) =>
  new Promise((resolve) => {
    const results = [];
    let left = items.length;
    if (!left) resolve(results);
    items.forEach(async (item, i) => {
      try {
        results[i] = { value: await item, status: 'fulfilled' };
      } catch (reason) {
        results[i] = { reason, status: 'rejected' };
      }
      if (!--left) resolve(results);
    });
  });
