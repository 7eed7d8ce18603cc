// fails: One of two items passes.
const filterAsync = async (items, test) => items.filter(test);
