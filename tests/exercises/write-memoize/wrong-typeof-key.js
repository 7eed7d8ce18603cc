// fails: The keys are two objects.
function memoizeAsync(fn){ const c = {}; return (...a) => { const k = typeof a[0] + a[0]; return c[k] ??= fn(...a).catch(e => { delete c[k]; throw e; }); }; }
