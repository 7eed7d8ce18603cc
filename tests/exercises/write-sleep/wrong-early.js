// fails: A timer falls due just before the sleep should end.
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms - 5));
}
