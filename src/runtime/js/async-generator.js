// Async generators, as ECMAScript defines them. The engine's own object is only a shell, whose
// first step hands over the body as a plain generator (see syntax/rewrite/iteration.c).
const { checkResult, drive, idle, missingThrow, openSource } = require('./async-iteration.js');

/**
 * @typedef {{ method: 'next' | 'return' | 'throw', value: unknown }} Completion
 * @typedef {Completion & { resolve(result: unknown): void, reject(reason: unknown): void }} Request
 * @typedef {Generator<unknown, Completion, any>} Step
 */

const NO_CALL = -1;

// What a body yields for `yield` and `yield*`. Anything else that it yields, it awaits.
class Order {
  #isOrder = true;

  /** @param {(generator: Driver) => Step} carryOut */
  constructor(carryOut) {
    this.carryOut = carryOut;
  }

  /**
   * Unlike `instanceof`, this is unseen by a proxy.
   * @param {any} value
   * @returns {value is Order}
   */
  static is(value) {
    return Object(value) === value && #isOrder in value && value.#isOrder;
  }
}

class Driver {
  /** @type {Request[]} */
  #requests = [];
  #served = 0;
  #isIdle = true;
  #life;

  /**
   * @param {Generator} body
   * @param {string} name
   * @param {number} line Where the function starts.
   */
  constructor(body, name, line) {
    this.name = name;
    this.line = line;
    this.#life = this.#live(body);
  }

  /** @param {Completion} completion */
  request({ method, value }) {
    const { promise, resolve, reject } = native.promise('async generator');
    this.#requests.push({ method, value, resolve, reject });
    if (this.#isIdle) {
      this.#isIdle = false;
      drive(this.#life);
    }
    return promise;
  }

  /** @returns {Step} */
  *#nextRequest() {
    if (this.#served === this.#requests.length) {
      this.#requests.length = this.#served = 0;
      this.#isIdle = true;
      yield idle;
    }
    return this.#requests[this.#served];
  }

  /**
   * @param {unknown} value
   * @param {boolean} done
   */
  #answer(value, done) {
    this.#requests[this.#served++].resolve({ value, done });
  }

  /** @param {unknown} reason */
  #fail(reason) {
    this.#requests[this.#served++].reject(reason);
  }

  /**
   * @param {Generator} body
   * @returns {Generator<unknown, void, any>}
   */
  *#live(body) {
    if (this.#requests[0].method === 'next') yield* this.#runBody(body);
    for (;;) {
      const { method, value } = yield* awaitIfReturn(this, yield* this.#nextRequest(), this.line);
      if (method === 'throw') this.#fail(value);
      else this.#answer(method === 'return' ? value : undefined, true);
    }
  }

  /**
   * @param {Generator} body
   * @returns {Generator<unknown, void, any>}
   */
  *#runBody(body) {
    try {
      let step = body.next();
      while (!step.done) {
        const { method, value } = yield* this.#carryOut(step.value);
        step = body[method](value);
      }
      this.#answer(step.value, true);
    } catch (error) {
      this.#fail(error);
    }
  }

  /**
   * @param {unknown} yielded
   * @returns {Step} How the body goes on.
   */
  *#carryOut(yielded) {
    try {
      return Order.is(yielded) ? yield* yielded.carryOut(this) : { method: 'next', value: yield yielded };
    } catch (error) {
      return { method: 'throw', value: error };
    }
  }

  /**
   * Answers the oldest request, and waits for the one after it.
   * @param {unknown} value
   * @returns {Step}
   */
  *emit(value) {
    this.#answer(value, false);
    return yield* this.#nextRequest();
  }
}

/**
 * `return(value)` waits for its value before it takes effect.
 * @param {Driver} driver
 * @param {Completion} request
 * @param {number} line
 * @returns {Step}
 */
function* awaitIfReturn(driver, request, line) {
  if (request.method !== 'return') return request;
  try {
    return { method: 'return', value: yield native.suspend('async generator', NO_CALL, line, request.value, driver.name) };
  } catch (error) {
    return { method: 'throw', value: error };
  }
}

/**
 * `yield*`: passes each request on to the source, until that is done.
 * @param {Driver} driver
 * @param {import('./async-iteration.js').Source} source
 * @param {number} line
 * @returns {Step}
 */
function* delegate(driver, { iterator, next }, line) {
  const suspend = (/** @type {unknown} */ value) => native.suspend('yield*', NO_CALL, line, value, driver.name);
  /** @type {Completion} */
  let request = { method: 'next', value: undefined };
  for (;;) {
    const { method, value } = request;
    const forward = method === 'next' ? next : iterator[method];
    if (forward == null && method === 'return') return { method, value: yield suspend(value) };
    if (forward == null && method === 'throw') {
      if (iterator.return != null) checkResult(yield suspend(iterator.return()));
      throw missingThrow();
    }
    const result = checkResult(yield suspend(Reflect.apply(forward, iterator, [value])));
    if (result.done) return { method: method === 'return' ? method : 'next', value: result.value };
    const asked = yield* driver.emit(result.value);
    request = yield* awaitIfReturn(driver, asked, line);
    // V8 passes the reason of a rejected `return(promise)` to `next`; ECMAScript says `throw`.
    if (request.method !== asked.method) request.method = 'next';
  }
}

/** @type {WeakMap<object, Driver>} */
const drivers = new WeakMap();
/** @type {Driver[]} For the body that a shell has just handed over. */
const handedOver = [];
/** @type {Function | undefined} */
let startShell;

/**
 * @param {object} shell
 * @param {Completion} completion
 */
function request(shell, completion) {
  let driver = drivers.get(shell);
  if (!driver) {
    const outcome = startShell?.call(shell);
    driver = handedOver.pop();
    if (!driver) return outcome; // the engine's rejection: this is no async generator
    drivers.set(shell, driver);
  }
  return driver.request(completion);
}

module.exports = {
  /** @param {Function} sample Any async generator function, for the prototype that all share. */
  __ld_generators(sample) {
    if (startShell) return;
    const prototype = Object.getPrototypeOf(sample.prototype);
    startShell = prototype.next;
    Object.assign(prototype, {
      /** @param {unknown} value */
      next(value) {
        return request(this, { method: 'next', value });
      },
      /** @param {unknown} value */
      return(value) {
        return request(this, { method: 'return', value });
      },
      /** @param {unknown} value */
      throw(value) {
        return request(this, { method: 'throw', value });
      },
    });
  },

  /** @type {(holder: Record<string, Function>, self: unknown, passed: unknown[], line: number) => void} */
  __ld_generator(holder, self, passed, line) {
    const [[name, start]] = Object.entries(holder);
    handedOver.push(new Driver(Reflect.apply(start, self, passed), name, line));
  },

  /** @type {(read: (key: PropertyKey) => unknown, write: (key: PropertyKey, value: unknown) => void) => object} */
  __ld_super: (read, write) => new Proxy({}, {
    get: (_, key) => read(key),
    set(_, key, value) {
      write(key, value);
      return true;
    },
  }),

  /** @type {(line: number, value: unknown) => Order} */
  __ld_emit(line, value) {
    const awaited = native.suspend('yield', NO_CALL, line, value);
    return new Order(function* (driver) {
      return yield* awaitIfReturn(driver, yield* driver.emit(yield awaited), line);
    });
  },

  /** @type {(line: number, iterable: unknown) => Order} */
  __ld_delegate(line, iterable) {
    const source = openSource(iterable, 'yield*', line);
    return new Order((driver) => delegate(driver, source, line));
  },
};
