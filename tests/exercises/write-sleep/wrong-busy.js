// fails: A timer falls due during a sleep.
async function sleep(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
