// fails: The first call succeeds, with a value of 0.
async function retry(fn, attempts, ms) {
  for (let attempt = 1; ; attempt++) {
    await new Promise((resolve) => setTimeout(resolve, ms));
    try {
      return await fn();
    } catch (error) {
      if (attempt >= attempts) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, ms));
  }
}
