// fails: Two calls are made together.
const batch = (loadMany) => async (key) => (await loadMany([key]))[0];
