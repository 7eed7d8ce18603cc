// fails: There are no tasks.
const series = (tasks) => tasks.reduce(async (done, task) => [...(await done), await task()], []);
