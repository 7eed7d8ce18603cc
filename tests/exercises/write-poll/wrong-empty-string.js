// fails: Every kind of falsy result comes first.
async function poll(c, ms){ for (;;) { const v = await c(); if (v !== false && v != null && v !== 0) return v; await new Promise(r => setTimeout(r, ms)); } }
