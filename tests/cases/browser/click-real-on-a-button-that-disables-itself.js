document.body.innerHTML = '<button id="b">x</button>';
b.onclick = () => { b.disabled = true; console.log('click'); setTimeout(() => { b.disabled = false; console.log('ready'); }, 10); };
// user clicks: #b
// user clicks: #b
