const log = console.log;
const stream = require("stream");
const w = new stream.Writable({ defaultEncoding: "hex", write(c, e, cb) { log("" + c, e); cb(); } });
w.write("6869");
const o = new stream.Writable({ objectMode: true, write(c, e, cb) { log(c, e); cb(); } });
o.write("a");
o.write(1);
