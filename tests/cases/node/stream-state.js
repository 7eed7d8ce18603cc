const log = console.log;
const stream = require("stream");
const r = new stream.Readable({ read() { } });
r.push("a");
const s = r._readableState;
log(s.length, s.flowing, s.ended, s.reading, s.buffer.length, s.objectMode, s.highWaterMark);
