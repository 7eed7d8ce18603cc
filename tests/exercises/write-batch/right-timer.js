function batch(loadMany) {
  const queue = [];
  async function flush() {
    const calls = queue.splice(0);
    try {
      const values = await loadMany(calls.map((call) => call.key));
      calls.forEach((call, i) => call.resolve(values[i]));
    } catch (error) {
      calls.forEach((call) => call.reject(error));
    }
  }
  return (key) => new Promise((resolve, reject) => queue.push({ key, resolve, reject }) === 1 && setTimeout(flush));
}
