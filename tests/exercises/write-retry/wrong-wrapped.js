// fails: The wait is 0. One retry ends with no value, and one with its very own error.
async function retry(fn, attempts, ms) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await fn();
    } catch (error) {
      if (attempt >= attempts) throw new Error(error?.message);
    }
    await new Promise((resolve) => setTimeout(resolve, ms));
  }
}
