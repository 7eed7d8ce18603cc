const log = console.log;
const s = require("http").createServer(() => { });
log(s.listenerCount("request"), s.address());
s.listen({ port: 0, host: "127.0.0.1" }, () => { log(s.address().address, typeof s.address().port); s.emit("close"); s.close(); });
s.on("close", () => log("close"));
