const { port1, port2 } = new MessageChannel();
onmessage = (e) => { console.log(e.data, e.source === window, e.ports.length, e.isTrusted); e.ports[0].postMessage('back'); };
port1.onmessage = (e) => console.log(e.data, e.target === port1, e.source === null);
postMessage('out', '*', [port2]);
