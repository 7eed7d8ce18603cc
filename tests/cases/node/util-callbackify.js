const log = console.log;
const util = require("util");
const g = util.callbackify(async (a) => a);
log(g.length);
g(1, (e, v) => log(e, v));
process.nextTick(log, "t");
