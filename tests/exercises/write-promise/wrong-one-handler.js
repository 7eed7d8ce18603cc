// fails: It fulfils later, with two handlers waiting.
class MyPromise {
  #outcome = null;
  #waiting = [];

  constructor(executor) {
    this.#follow(executor);
  }

  // Only the first of resolve, reject and a throw counts.
  #follow(start) {
    let done = false;
    const once = (act) => (value) => {
      if (done) return;
      done = true;
      act(value);
    };
    const reject = once((reason) => this.#settle(false, reason));
    try {
      start(once((value) => this.#resolve(value)), reject);
    } catch (error) {
      reject(error);
    }
  }

  #resolve(value) {
    if (typeof value?.then !== 'function') this.#settle(true, value);
    else this.#follow((resolve, reject) => value.then(resolve, reject));
  }

  #settle(ok, value) {
    this.#outcome = { ok, value };
    for (const react of this.#waiting) queueMicrotask(react);
  }

  then(onValue, onError) {
    return new MyPromise((resolve, reject) => {
      const react = () => {
        const { ok, value } = this.#outcome;
        const handler = ok ? onValue : onError;
        try {
          if (typeof handler === 'function') resolve(handler(value));
          else (ok ? resolve : reject)(value);
        } catch (error) {
          reject(error);
        }
      };
      if (this.#outcome) queueMicrotask(react);
      else this.#waiting = [react];
    });
  }
}
