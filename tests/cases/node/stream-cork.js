const log = console.log;
const stream = require("stream");
const w = new stream.Writable({ writev(c, cb) { log(c.length, Object.keys(c[0]).join()); cb(); } });
w.cork();
w.write("a");
w.write("b");
process.nextTick(() => w.uncork());
log(w.writableCorked);
