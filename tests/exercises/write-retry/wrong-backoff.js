// fails: All three attempts fail.
async function retry(fn, attempts, ms) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await fn();
    } catch (error) {
      if (attempt >= attempts) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, ms * attempt));
  }
}
