const log = console.log;
const stream = require("stream");
const w = new stream.Writable({ highWaterMark: 2, write(c, e, cb) { setImmediate(cb); } });
log(w.write("a"), w.write("b"), w._writableState.needDrain, w._writableState.length);
w.on("drain", () => { log("drain"); w.end(() => log("ended")); }).on("finish", () => log("finish")).on("close", () => log("close"));
