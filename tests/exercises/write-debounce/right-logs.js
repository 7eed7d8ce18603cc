function debounce(fn, ms){ let t; return function(...a){ console.log('call', a); clearTimeout(t); t = setTimeout(() => { console.log('fire', {a}); setTimeout(() => fn.apply(this, a)); }, ms); }; }

