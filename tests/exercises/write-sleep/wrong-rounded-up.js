// fails: Five sleeps of 40 ms follow one another.
const sleep = ms => new Promise(r => setTimeout(r, Math.ceil(ms / 50) * 50));
