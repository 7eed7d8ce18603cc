const always = (promise, cleanup) => promise.catch(() => {}).then(() => cleanup()).then(() => promise);
