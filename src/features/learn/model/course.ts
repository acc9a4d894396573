// Navigation among the lessons and puzzles. The `page` field of the studio's state holds the current address, such as
// "learn/glider", and the course opens whatever that names.
import { createStore } from 'zustand/vanilla';
import type { CoreParts } from '../../../editor/core-parts.ts';
import { messageOf } from '../../../life/errors.ts';
import { showRulePanel } from '../../rules/index.ts';
import { PUZZLE_PREFIX, LEARN_FRAGMENT } from './addresses.ts';
import { createLessonPlayer, type LessonFeatures } from './lesson-player.ts';
import type { Challenge, Lesson, Puzzle } from './lesson-types.ts';
import { LESSONS } from './lessons.ts';
import { forgetProgress, markDone, progressIn } from './progress.ts';
import type { Prompt, PromptAction } from './prompt.ts';
import { decodePuzzle } from './puzzle-link.ts';
import { PUZZLES } from './puzzles.ts';

/** The lesson or puzzle that is open. */
export interface CoursePage {
  readonly title: string;
  /** Such as "Lesson 2". */
  readonly number: string;
  /** A lesson's current step, counted from 0, and its number of steps. `at` equals `count` once all are done. */
  readonly steps?: { readonly at: number; readonly count: number };
  /** The lesson's closing prompt, once all its steps are done. */
  readonly idea?: Prompt;
}

interface CourseState {
  /** Null stands for the list of contents. The field is undefined until an address has been followed. */
  readonly page?: CoursePage | null;
  /** Why an address has led to the list instead. */
  readonly problem: string;
  /** The ids of the lessons and puzzles that have been done. */
  readonly done: readonly string[];
}

export const addressOf = ({ id }: Lesson | Puzzle): string => `${LEARN_FRAGMENT}/${id}`;

/** Creating a course has no side effects, so React may do it while rendering. `followAddress` starts it. */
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

  function recordDone(id: string): void {
    markDone(local, id);
    state.setState({ done: progressIn(local) });
  }

  function summaryPromptOf(lesson: Lesson): Prompt {
    const next = LESSONS.at(LESSONS.indexOf(lesson) + 1);
    const idea = { heading: lesson.idea.name, text: lesson.idea.text };
    if (next) return { ...idea, otherActions: [toContents('All lessons')], mainAction: open('Next lesson', next) };
    const mainAction = { label: 'To my board', run: leaveForRules };
    return { ...idea, otherActions: [open('Try the puzzles', PUZZLES[0])], mainAction };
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
    recordDone(id);
  }

  function openPuzzle(puzzle: Puzzle): void {
    const index = PUZZLES.indexOf(puzzle);
    const next = PUZZLES.at(index + 1);
    state.setState({ page: { title: puzzle.title, number: `Puzzle ${index + 1}` } });
    attempt(
      lessonPlayer.startStep(puzzle, (wasShown) => {
        if (!wasShown) recordDone(puzzle.id);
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

  function openPuzzleLink(address: string): void {
    // The user may have gone elsewhere by the time the link is decoded.
    const isCurrent = () => studio.ui.getState().page === address;
    decodePuzzle(address).then(
      (puzzle) => {
        if (isCurrent()) openSharedPuzzle(puzzle);
      },
      (error: unknown) => {
        if (isCurrent()) showContents(messageOf(error));
      },
    );
  }

  function openAddress(address: string): void {
    if (address.toLowerCase().startsWith(PUZZLE_PREFIX)) return openPuzzleLink(address);
    // Whatever follows the id is ignored, since a link that was sent in a message may have gained punctuation.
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

    /** Clears the stored progress. */
    forget(): void {
      forgetProgress(local);
      showContents();
    },

    /**
     * Pauses the studio and opens whatever its `page` names, now and at each change, until the returned function is
     * called.
     */
    followAddress(): () => void {
      const address = studio.ui.getState().page;
      studio.playback.pauseIfPlaying();
      // The studio's toast is dropped, or it would appear again when the user comes back.
      studio.ui.patch({ toast: null });
      if (address) openAddress(address);
      return studio.ui.subscribe((now, before) => {
        if (now.page && now.page !== before.page) openAddress(now.page);
      });
    },
  };
}

export type Course = ReturnType<typeof createCourse>;
