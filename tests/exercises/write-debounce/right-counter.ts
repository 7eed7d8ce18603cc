const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
export const debounce = <A extends unknown[]>(fn: (...args: A) => void, ms: number) => {
  let calls = 0;
  return async function (this: unknown, ...args: A) {
    const mine = ++calls;
    await wait(ms);
    if (mine === calls) fn.call(this, ...args);
  };
};
const save = debounce(() => { throw new Error('a trial'); }, 50);
setInterval(save, 100);
