const feed = new EventTarget();
const post = (detail) => feed.dispatchEvent(new CustomEvent('post', { detail }));
const nextPost = () => new Promise((resolve) => {
  feed.addEventListener('post', (event) => resolve(event.detail), { once: true });
});

(async () => {
  for (let i = 0; i < 3; i++) console.log(await nextPost());
})();

queueMicrotask(() => post('A'));
post('B');
post('C');
queueMicrotask(() => post('D'));
setTimeout(post, 0, 'E');
console.log('F');
