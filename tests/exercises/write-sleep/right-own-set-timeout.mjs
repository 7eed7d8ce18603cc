import { setTimeout } from 'node:timers/promises';
export default function (ms) {
  return setTimeout(ms);
}
