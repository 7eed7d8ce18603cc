// fails: One sleep of 200 ms.
const sleep = ms => new Promise(r => setTimeout(r, ms + 20));
