// fails: One key is asked for twice in a batch.
function batch(many){ let m; return k => new Promise((ok, no) => { if (!m) { m = new Map(); queueMicrotask(() => { const c = m; m = null; many([...c.keys()]).then(vs => [...c.values()].forEach((w, i) => w.ok(vs[i])), e => c.forEach(w => w.no(e))); }); } m.set(k, {ok, no}); }); }

