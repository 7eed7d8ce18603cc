const log = console.log;
const stream = require("stream");
class A extends stream.Readable {
  constructor() { super(); this.closed_ = 1; this.readable = true; this.n = 0; }
  _read() { this.push(this.n++ < 2 ? "x" : null); }
}
;
new A().on("data", d => log("" + d)).on("end", () => log("end"));
