// fails: Three sleeps overlap.
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms * 1.05));
}
