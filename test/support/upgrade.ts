import { FORMAT_3 } from '../../src/db/formats/3.ts';

/** The paragraphs of the newest migration that match, to run again on a database that has had it. */
export function upgradeSteps(pattern: RegExp): string {
  const steps = FORMAT_3.split('\n\n').filter((step) => pattern.test(step));
  if (steps.length === 0) throw new Error(`No step matches ${pattern}`);
  return steps.join('\n');
}
