const log = console.log;
const stream = require("stream");
const d = new stream.Duplex({ writable: false, read() { this.push(null); } });
d.on("close", () => log("close")).on("finish", () => log("fin")).on("end", () => log("end")).resume();
log(d.writable, d.writableEnded, d.writableFinished);
