const log = console.log;
const stream = require("stream");
const d = new stream.Duplex({ readable: false, write(c, e, cb) { cb(); } });
d.on("end", () => log("end")).on("finish", () => log("fin")).on("close", () => log("close"));
log(d.readableEnded);
d.end("a");
