async function always(promise, cleanup) {
  await Promise.allSettled([promise]);
  await cleanup();
  return promise;
}
