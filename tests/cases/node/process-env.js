const log = console.log;
process.env.A = 1;
log(typeof process.env.A, process.env.A + 1);
process.env.B = undefined;
log(typeof process.env.B);
