// fails: The second check fails.
const poll = (check, ms) =>
  new Promise(async function ask(resolve) {
    const result = await check();
    if (result) resolve(result);
    else setTimeout(ask, ms, resolve);
  });
