const log = console.log;
const util = require("util");
log(typeof setTimeout[util.promisify.custom]);
util.promisify(setTimeout)(1, "v").then(log);
