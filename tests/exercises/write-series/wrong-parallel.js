// fails: Three tasks.
const series = (tasks) => Promise.all(tasks.map((task) => task()));
