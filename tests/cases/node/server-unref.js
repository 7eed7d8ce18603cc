const log = console.log;
const net = require("net");
const s = net.createServer().unref();
s.listen(0, "127.0.0.1", () => log("up"));
process.on("exit", () => log("exit"));
