const log = console.log;
process.on("exit", c => log(c, typeof c));
process.exit("2");
