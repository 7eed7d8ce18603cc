const log = console.log;
const util = require("util");
log(util.format("%s:%d:%j", "a", 1, { a: 1 }), util.types.isPromise(Object.create(Promise.prototype)));
