console.log(window instanceof EventTarget, document instanceof Node, String(document), typeof window.onclick);
