// fails: The second of three tasks throws before it returns a promise.
function createLock(){ const q = []; let busy; const next = () => { const j = q.shift(); busy = !!j; if (j) j.t().then(j.ok, j.no).then(next); }; return t => new Promise((ok, no) => { q.push({t, ok, no}); if (!busy) next(); }); }
