async function delay(ms, signal = new AbortController().signal) {
  let timer;
  if (!signal.aborted)
    await new Promise((wake) => {
      timer = setTimeout(wake, ms);
      signal.addEventListener('abort', wake);
    });
  clearTimeout(timer);
  signal.throwIfAborted();
}
