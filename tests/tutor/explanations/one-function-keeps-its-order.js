(async () => {
  for (const n of [1, 2]) console.log(await n);
})();
