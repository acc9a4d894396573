import type { DerivedGoal, Goal, GoalVerdict } from '../../analysis/goals/goal.ts';
import { deriveGoals, judge as judgeGoals } from '../../analysis/goals/judge.ts';
import type { Job } from '../../life/jobs.ts';
import type { BoardCopy, BoardInput, TaskContext, TaskSet } from '../../tasks/task.ts';

interface JudgeInput extends BoardInput {
  readonly goals: readonly Goal[];
}

interface GoalsInput {
  /** The board with the puzzle's answer on it. */
  readonly whole: BoardCopy;
  /** The same board without the answer. */
  readonly lacking: BoardCopy;
  readonly generations: number;
  /** The most yellow squares that a goal may have. */
  readonly mostCells: number;
}

function judge({ board, goals }: JudgeInput, { sceneOf, resources }: TaskContext): Job<GoalVerdict> {
  return judgeGoals(sceneOf(board), goals, resources);
}

/** Finds the goals that `whole` meets within some generations, and `lacking` misses. */
function goalsOf(input: GoalsInput, { sceneOf, resources }: TaskContext): Job<DerivedGoal[]> {
  const { whole, lacking, generations, mostCells } = input;
  return deriveGoals(sceneOf(whole), sceneOf(lacking), generations, mostCells, resources);
}

export const tasks = { judge, goalsOf } satisfies TaskSet;
