const log = console.log;
const t = setTimeout(log, 1, "no");
clearTimeout(+t);
clearTimeout(`${setTimeout(log, 1, "no")}`);
log(typeof t);
