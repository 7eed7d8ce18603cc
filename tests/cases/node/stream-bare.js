const log = console.log;
const EventEmitter = require("events");
const stream = require("stream");
const s = new stream();
log(typeof s.destroy, s.destroyed, s instanceof EventEmitter);
