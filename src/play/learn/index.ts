// Lessons for newcomers.
export { LESSONS } from './course/course.ts';
export { LEARN } from './feature.ts';
export { lessonFor } from './for-reasons.ts';
export type { LessonView } from './kinds.ts';
export { lessonsOf } from './progress.ts';
