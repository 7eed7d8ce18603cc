// fails: One sleep of 200 ms.
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve(), ms));
}
