class Queue {
  values = [];
  takers = [];
  put(value) {
    this.values.push(value);
    this.match();
  }
  take() {
    return new Promise((resolve) => {
      this.takers.push(resolve);
      this.match();
    });
  }
  match() {
    if (this.values.length && this.takers.length) this.takers.shift()(this.values.shift());
  }
}
const createQueue = () => new Queue();
