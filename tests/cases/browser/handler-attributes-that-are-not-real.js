document.body.innerHTML = '<p id="p" onping="console.log(1)" onwheel="console.log(2)"></p>';
p.onpong = () => console.log(3);
p.onfocusin = () => console.log(4);
for (const type of ['ping', 'wheel', 'pong', 'focusin']) p.dispatchEvent(new Event(type));
console.log(p.onkeypress === null, typeof p.onwheel, typeof p.onping);
