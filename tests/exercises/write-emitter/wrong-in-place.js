// fails: The list changes during an emit.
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
    const index = this.#of(name).findIndex((one) => one.listener === listener);
    if (index >= 0) this.#of(name).splice(index, 1);
  }
  emit(name, ...args) {
    for (const { call } of this.#of(name)) call(...args);
  }
}
