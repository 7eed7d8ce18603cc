$ = (text) => console.log(text);
stop = true;
var open = 1;
function close() { return 'mine'; }
$(`${stop} ${open} ${close()} ${typeof jQuery}`);
try { missingHelper(); } catch (e) { $(e.name); }
