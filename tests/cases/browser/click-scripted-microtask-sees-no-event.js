document.body.onclick = (e) => { Promise.resolve().then(() => console.log(String(e.currentTarget), typeof window.event, e.eventPhase)); };
document.body.click();
