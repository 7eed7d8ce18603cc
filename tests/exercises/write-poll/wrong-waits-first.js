// fails: It is ready at the first check.
async function poll(check, ms) {
  while (true) {
    await new Promise((resolve) => setTimeout(resolve, ms));
    const result = await check();
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, ms));
  }
}
