function createLock(){ let last; return async t => { const before = last, d = Promise.withResolvers(); last = d.promise; await before; try { return await t(); } finally { d.resolve(); } }; }
