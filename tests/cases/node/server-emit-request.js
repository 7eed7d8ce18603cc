const log = console.log;
const s = require("http").createServer((a) => log("req", a));
s.emit("request", 1);
