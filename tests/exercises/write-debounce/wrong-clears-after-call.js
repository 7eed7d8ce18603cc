// fails: `fn` calls the debounced function, and no other call follows.
function debounce(fn, ms){ let t; return function(...a){ clearTimeout(t); t = setTimeout(() => { fn.apply(this, a); clearTimeout(t); }, ms); }; }
