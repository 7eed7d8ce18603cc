const log = console.log;
const f = () => log("cb");
process.stdout.write("a\n", f);
process.nextTick(log, "t");
process.stdout.write("b\n", f);
