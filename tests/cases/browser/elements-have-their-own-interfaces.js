for (const tag of ['div', 'button', 'h2', 'section', 'video']) {
  const it = document.createElement(tag);
  console.log(it.constructor.name, String(it), it instanceof HTMLElement, it instanceof HTMLDivElement, String(it.value), String(it.disabled), it.nodeValue === null);
}
