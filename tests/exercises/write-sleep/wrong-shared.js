// fails: Three sleeps overlap.
let timer;
function sleep(ms) {
  clearTimeout(timer);
  return new Promise((resolve) => (timer = setTimeout(resolve, ms)));
}
