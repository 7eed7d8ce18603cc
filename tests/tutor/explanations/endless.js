setTimeout(() => console.log('a'), 0);
(function spin() { queueMicrotask(spin); })();
