// The way through the lessons and puzzles. The studio's `page` says where a person is, as an address does.
import { PUZZLE_PREFIX, LEARN_FRAGMENT } from './addresses.ts';
import { showRulePanel } from '../../rules/index.ts';
import { createStore } from 'zustand/vanilla';
import { messageOf } from '../../../life/errors.ts';
import type { CoreParts } from '../../../editor/core-parts.ts';
import type { Prompt, PromptAction } from './prompt.ts';
import { createLessonPlayer, type LessonFeatures } from './lesson-player.ts';
import { LESSONS } from './lessons.ts';
import type { Challenge, Lesson, Puzzle } from './lesson-types.ts';
import { forgetProgress, markDone, progressIn } from './progress.ts';
import { decodePuzzle } from './puzzle-link.ts';
import { PUZZLES } from './puzzles.ts';

/** What is open. */
export interface CoursePage {
  readonly title: string;
  /** Such as "Lesson 2". */
  readonly number: string;
  /** In a lesson: the step, counted from 0, and how many there are. The idea comes after the last. */
  readonly steps?: { readonly at: number; readonly count: number };
  readonly idea?: Prompt;
}

interface CourseState {
  /** Null is the list of contents. There is neither until an address has been followed. */
  readonly page?: CoursePage | null;
  /** Why an address has led to the list instead. */
  readonly problem: string;
  readonly done: readonly string[];
}

export const addressOf = ({ id }: Lesson | Puzzle): string => `${LEARN_FRAGMENT}/${id}`;

/** Making one does nothing. */
export function createCourse(
  studio: Pick<CoreParts, 'services' | 'settings' | 'ui' | 'playback'>,
  lessonFeatures: LessonFeatures,
) {
  const { local } = studio.services;
  const lessonPlayer = createLessonPlayer(studio.services, studio.settings.getState(), lessonFeatures);
  const state = createStore<CourseState>(() => ({ problem: '', done: progressIn(local) }));
  const { attempt } = lessonPlayer.messages;

  const goTo = (address: string) => studio.ui.patch({ page: address });
  const leave = () => studio.ui.patch({ page: null });
  const toContents = (label: string): PromptAction => ({ label, run: () => goTo(LEARN_FRAGMENT) });
  const open = (label: string, item: Lesson | Puzzle): PromptAction => ({ label, run: () => goTo(addressOf(item)) });

  function leaveForRules(): void {
    showRulePanel(studio.ui);
    leave();
  }

  function finish(id: string): void {
    markDone(local, id);
    state.setState({ done: progressIn(local) });
  }

  function summaryPromptOf(lesson: Lesson): Prompt {
    const next = LESSONS.at(LESSONS.indexOf(lesson) + 1);
    const told = { heading: lesson.idea.name, text: lesson.idea.text };
    if (next) return { ...told, otherActions: [toContents('All lessons')], mainAction: open('Next lesson', next) };
    const mainAction = { label: 'To my board', run: leaveForRules };
    return { ...told, otherActions: [open('Try the puzzles', PUZZLES[0])], mainAction };
  }

  function openLesson(lesson: Lesson, at: number): void {
    const { id, title, steps } = lesson;
    const page = { title, number: `Lesson ${LESSONS.indexOf(lesson) + 1}`, steps: { at, count: steps.length } };
    state.setState({ page: at < steps.length ? page : { ...page, idea: summaryPromptOf(lesson) } });
    if (at < steps.length)
      return attempt(
        lessonPlayer.startStep(steps[at], () => ({ label: 'Next', run: () => openLesson(lesson, at + 1) })),
      );
    lessonPlayer.setFree();
    finish(id);
  }

  function openPuzzle(puzzle: Puzzle): void {
    const place = PUZZLES.indexOf(puzzle);
    const next = PUZZLES.at(place + 1);
    state.setState({ page: { title: puzzle.title, number: `Puzzle ${place + 1}` } });
    attempt(
      lessonPlayer.startStep(puzzle, (wasShown) => {
        if (!wasShown) finish(puzzle.id);
        return next ? open('Next puzzle', next) : toContents('All puzzles');
      }),
    );
  }

  function openSharedPuzzle(puzzle: Challenge & { title: string }): void {
    state.setState({ page: { title: puzzle.title, number: 'Puzzle' } });
    attempt(lessonPlayer.startStep(puzzle, () => toContents('More puzzles')));
  }

  function showContents(problem = ''): void {
    lessonPlayer.leave();
    state.setState({ page: null, problem, done: progressIn(local) });
  }

  function follow(address: string): void {
    const isCurrent = () => studio.ui.getState().page === address;
    if (address.toLowerCase().startsWith(PUZZLE_PREFIX))
      return void decodePuzzle(address).then(
        (puzzle) => isCurrent() && openSharedPuzzle(puzzle),
        (error: unknown) => isCurrent() && showContents(messageOf(error)),
      );
    // A message may have added punctuation.
    const id = /^learn\/([\w-]+)/i.exec(address)?.[1].toLowerCase();
    const lesson = LESSONS.find((each) => each.id === id);
    const puzzle = PUZZLES.find((each) => each.id === id);
    if (lesson) openLesson(lesson, 0);
    else if (puzzle) openPuzzle(puzzle);
    else showContents(id ? `There is no lesson or puzzle called “${id}”. Here is all that there is.` : '');
  }

  return {
    lessonPlayer,
    state,
    goTo,
    leave,
    leaveToMakePuzzle: () => studio.ui.patch({ page: null, panel: { kind: 'puzzle' } }),
    toContents: () => goTo(LEARN_FRAGMENT),
    forget: () => (forgetProgress(local), showContents()),

    /** Follows the studio's `page`, until the returned function is called. */
    followAddress(): () => void {
      const address = studio.ui.getState().page;
      studio.playback.pauseIfPlaying();
      // It would be shown afresh on the way back.
      studio.ui.patch({ toast: null });
      if (address) follow(address);
      return studio.ui.subscribe((now, before) => {
        if (now.page && now.page !== before.page) follow(now.page);
      });
    },
  };
}

export type Course = ReturnType<typeof createCourse>;
