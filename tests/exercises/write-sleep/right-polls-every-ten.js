const sleep = ms => new Promise(r => { const e = Date.now() + ms; const t = setInterval(() => { if (Date.now() >= e) { clearInterval(t); r(); } }, 10); });
