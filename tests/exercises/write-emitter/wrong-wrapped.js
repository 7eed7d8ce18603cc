// fails: Listeners of both kinds are removed.
class Emitter {
  #lists = new Map();
  #of(name) {
    return this.#lists.get(name) ?? [];
  }
  on(name, listener, call = listener) {
    this.#lists.set(name, [...this.#of(name), { listener, call }]);
  }
  once(name, listener) {
    this.on(name, listener, (...args) => {
      this.off(name, listener);
      listener(...args);
    });
  }
  off(name, listener) {
    this.#lists.set(name, this.#of(name).filter((one) => one.call !== listener));
  }
  emit(name, ...args) {
    for (const { call } of this.#of(name)) call(...args);
  }
}
