import { MOTION } from './lessons-of-motion.ts';
import { RULE } from './lessons-of-the-rule.ts';
import type { Lesson } from './model.ts';

/** A test walks each to its end, and checks every number that it states against a run. */
export const LESSONS: readonly Lesson[] = [...RULE, ...MOTION];
