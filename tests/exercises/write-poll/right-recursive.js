const sleep = require('node:timers/promises').setTimeout;
const poll = (check, ms) => check().then((result) => result || sleep(ms).then(() => poll(check, ms)));
