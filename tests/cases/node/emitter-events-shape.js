const log = console.log;
const EventEmitter = require("events");
const e = new EventEmitter();
e.on("a", function f() { });
log(typeof e._events.a, e._eventsCount);
e.on("a", () => { });
log(e._events.a.length);
