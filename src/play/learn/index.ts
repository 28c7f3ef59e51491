// Lessons for newcomers.
export { LEARN } from './feature.ts';
export { lessonsOf } from './progress.ts';
