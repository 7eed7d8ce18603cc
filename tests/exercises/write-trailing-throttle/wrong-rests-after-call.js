// fails: `fn` calls the throttled function.
function throttleLatest(fn, ms){ let job, on; const go = j => { j(); on = true; setTimeout(() => { on = false; const k = job; job = null; if (k) go(k); }, ms); }; return function(...a){ const j = () => fn.apply(this, a); if (on) job = j; else go(j); }; }
