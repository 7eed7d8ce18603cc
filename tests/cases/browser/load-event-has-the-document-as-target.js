document.addEventListener('load', () => console.log('document load'));
document.onreadystatechange = () => console.log(document.readyState);
addEventListener('DOMContentLoaded', (e) => console.log('ready', e.eventPhase));
onpageshow = (e) => console.log('show', e.target === document);
onload = (e) => console.log('load', e.target === document, e.currentTarget === window, e.eventPhase, document.body.onload === onload);
