import { setTimeout } from 'timers/promises';
export default async function withTimeout(promise, ms) {
  const controller = new AbortController();
  const expire = async () => {
    await setTimeout(ms, null, { signal: controller.signal });
    throw new Error('timeout');
  };
  try {
    return await Promise.race([promise, expire()]);
  } finally {
    controller.abort();
  }
}
