import type { Lesson } from './lesson-types.ts';
import { MOTION_LESSONS } from './motion-lessons.ts';
import { RULE_LESSONS } from './rule-lessons.ts';

/** All lessons, in order. A test plays each to its end, and checks every number that it states against a run. */
export const LESSONS: readonly Lesson[] = [...RULE_LESSONS, ...MOTION_LESSONS];
