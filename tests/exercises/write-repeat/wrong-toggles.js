// fails: It is stopped twice.
function repeat(fn, ms){ let on = true; (async () => { while (on) { try { await fn(); } catch {} await new Promise(r => setTimeout(r, ms)); } })(); return () => { on = !on; }; }
