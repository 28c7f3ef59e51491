// The thread of `withProgress`. Each message names a step.
import { parentPort } from 'node:worker_threads';
import { printNow } from './progress.ts';

const EVERY_MS = 2000;

const startedAt = performance.now();
let step: string | undefined;
parentPort?.on('message', (what: string) => {
  step = what;
});
setInterval(() => {
  if (step) printNow(`${step}: still at work after ${Math.round((performance.now() - startedAt) / 1000)} s.`);
}, EVERY_MS);
