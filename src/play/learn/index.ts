// Lessons for newcomers.
export { LEARN } from './feature.ts';
