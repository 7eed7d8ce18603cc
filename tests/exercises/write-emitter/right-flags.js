function Emitter() {
  this.entries = [];
}
Emitter.prototype.on = function (name, listener, once = false) {
  this.entries.push({ name, listener, once });
};
Emitter.prototype.once = function (name, listener) {
  this.on(name, listener, true);
};
Emitter.prototype.off = function (name, listener) {
  this.entries = this.entries.filter((entry) => entry.name !== name || entry.listener !== listener);
};
Emitter.prototype.emit = function (name, ...args) {
  for (const entry of this.entries.filter((each) => each.name === name)) {
    if (entry.once) this.off(name, entry.listener);
    entry.listener.apply(this, args);
  }
};
