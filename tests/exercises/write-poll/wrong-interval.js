// fails: It is ready at the third check.
const poll = (check, ms) =>
  new Promise((resolve, reject) => {
    const ask = () => check().then((result) => result && (clearInterval(timer), resolve(result)), reject);
    const timer = setInterval(ask, ms);
    ask();
  });
