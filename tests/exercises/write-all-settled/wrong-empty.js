// fails: The array is empty.
const allSettled = (items) =>
  new Promise((resolve) => {
    const results = [];
    for (const item of items)
      Promise.resolve(item)
        .then((value) => ({ status: 'fulfilled', value }), (reason) => ({ status: 'rejected', reason }))
        .then((report) => results.push(report) === items.length && resolve(results));
  });
