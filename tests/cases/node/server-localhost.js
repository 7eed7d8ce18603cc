const log = console.log;
const net = require("net");
const s = net.createServer();
s.listen(0, "localhost", () => { log("up"); s.close(); });
process.nextTick(log, "t");
