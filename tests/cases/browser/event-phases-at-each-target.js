document.body.innerHTML = '<div id="o"><p id="i"></p></div>';
for (const [name, it] of Object.entries({ window, document, o, i })) {
  it.addEventListener('ping', (e) => console.log(name, 'bubble', e.eventPhase));
  it.addEventListener('ping', (e) => console.log(name, 'capture', e.eventPhase), { capture: true });
}
i.dispatchEvent(new CustomEvent('ping'));
i.dispatchEvent(new CustomEvent('ping', { bubbles: true }));
