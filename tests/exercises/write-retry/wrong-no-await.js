// fails: The first call fails, and the second succeeds.
async function retry(fn, attempts, ms) {
  for (let attempt = 1; ; attempt++) {
    try {
      return fn();
    } catch (error) {
      if (attempt >= attempts) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, ms));
  }
}
