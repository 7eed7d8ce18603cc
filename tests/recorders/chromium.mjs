// Starts the Chromium on PATH, cut off from every host but this one.
import fs from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';

export const FLAGS = [
  '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
  '--disable-component-update', '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

export function launchChromium() {
  const executablePath = process.env.PATH.split(path.delimiter)
    .map((directory) => path.join(directory, 'chromium'))
    .find((candidate) => fs.existsSync(candidate));
  if (!executablePath) throw new Error('chromium is not on PATH');
  // Playwright passes --no-sandbox unless told otherwise; only root needs it.
  return chromium.launch({ executablePath, args: FLAGS, chromiumSandbox: process.getuid?.() !== 0 });
}
