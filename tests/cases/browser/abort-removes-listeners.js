const c = new AbortController();
document.body.addEventListener('click', () => { console.log('a'); c.abort(); }, { signal: c.signal });
document.body.addEventListener('click', () => console.log('b'), { signal: c.signal });
c.signal.onabort = (e) => console.log(e.isTrusted, c.signal.reason.code === DOMException.ABORT_ERR);
document.body.click(); document.body.click();
