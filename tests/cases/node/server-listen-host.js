const log = console.log;
const net = require("net");
const s = net.createServer();
s.listen(0, "127.0.0.1", () => { log("up", s.listening); s.close(() => log("down")); });
log(s.listening);
process.nextTick(() => { log("t1", s.listening); process.nextTick(() => { log("t2"); process.nextTick(log, "t3"); }); });
setImmediate(log, "i");
