// fails: Two emitters use the same name.
const lists = new Map();
class Emitter {
  #lists = lists;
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
    this.#lists.set(name, this.#of(name).filter((one) => one.listener !== listener));
  }
  emit(name, ...args) {
    for (const { call } of this.#of(name)) call(...args);
  }
}
