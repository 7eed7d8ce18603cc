// fails: Two delays share a signal.
function delay(ms, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const timer = setTimeout(resolve, ms);
    if (signal) signal.onabort = (() => {
      clearTimeout(timer);
      reject(signal.reason);
    });
  });
}
