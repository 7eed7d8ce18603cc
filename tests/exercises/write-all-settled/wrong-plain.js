// fails: A plain value, and a rejection without a reason.
async function allSettled(items) {
  const reports = items.map((item) =>
    item.then(
      (value) => ({ status: 'fulfilled', value }),
      (reason) => ({ status: 'rejected', reason }),
    ),
  );
  const results = [];
  for (const report of reports) results.push(await report);
  return results;
}
