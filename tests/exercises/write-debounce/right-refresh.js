function debounce(fn, ms){ let t, go; return function(...a){ go = fn.bind(this, ...a); if (t) t.refresh(); else t = setTimeout(() => { t = null; go(); }, ms); }; }
