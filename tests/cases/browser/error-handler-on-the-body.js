document.body.onerror = (message) => { console.log(typeof message); return true; };
setTimeout(() => { throw new Error('x'); });
