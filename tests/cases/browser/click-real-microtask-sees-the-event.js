document.body.innerHTML = '<button id="b">x</button>';
b.onclick = async (e) => { await null; console.log(e.currentTarget === b, window.event === e); await new Promise((r) => setTimeout(r)); console.log(e.currentTarget === null); };
// user clicks: #b
