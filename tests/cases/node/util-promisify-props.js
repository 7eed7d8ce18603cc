const log = console.log;
const util = require("util");
function f(cb) { cb(null, 1, 2); }
;
f.x = 5;
const p = util.promisify(f);
log(p.x, p.name, p.length);
p().then(log);
