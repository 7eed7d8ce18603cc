const log = console.log;
const p = Promise.reject(1);
process.on("unhandledRejection", (r, q) => { log("u"); q.catch(() => log("c")); });
process.on("rejectionHandled", () => log("h"));
