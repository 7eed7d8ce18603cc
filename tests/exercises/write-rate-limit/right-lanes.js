const rateLimit = (fn, count, ms) => {
  const lanes = Array(count).fill(Promise.resolve());
  return (...args) => {
    const turn = lanes.shift();
    lanes.push(turn.then(() => new Promise((resolve) => setTimeout(resolve, ms))));
    return turn.then(() => fn(...args));
  };
};
