const sleep = async (ms) => {
  const end = Date.now() + ms;
  while (Date.now() < end) await new Promise((wake) => setTimeout(wake, Math.min(10, end - Date.now())));
  return ms;
};
sleep(1000).then(() => console.log('slept'));
