// fails: `fn` calls the throttled function.
function throttle(fn, ms){ let busy; return function(...a){ if (busy) return; fn.apply(this, a); busy = true; setTimeout(() => busy = false, ms); }; }
