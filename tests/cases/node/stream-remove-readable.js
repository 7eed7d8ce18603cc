const log = console.log;
const stream = require("stream");
const r = new stream.Readable({ read() { } });
r.on("readable", () => log("r"));
r.on("data", d => log("" + d));
r.removeAllListeners("readable");
r.push("x");
setImmediate(log, "i");
