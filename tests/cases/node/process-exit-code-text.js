const log = console.log;
process.on("exit", c => log(c, typeof c));
process.exitCode = "3";
