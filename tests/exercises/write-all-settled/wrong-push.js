// fails: Two tasks, which may finish in either order.
const allSettled = (items) =>
  new Promise((resolve) => {
    const results = [];
    if (!items.length) resolve(results);
    for (const item of items)
      Promise.resolve(item)
        .then((value) => ({ status: 'fulfilled', value }), (reason) => ({ status: 'rejected', reason }))
        .then((report) => results.push(report) === items.length && resolve(results));
  });
