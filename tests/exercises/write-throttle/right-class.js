class Gate {
  #until = -Infinity;
  pass(ms) {
    if (performance.now() < this.#until) return false;
    this.#until = performance.now() + ms;
    return true;
  }
}
exports.throttle = function (fn, ms) {
  const gate = new Gate();
  return function () {
    if (gate.pass(ms)) Reflect.apply(fn, this, arguments);
  };
};
