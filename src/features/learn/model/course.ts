// The way through the lessons and puzzles. The studio's `page` says where a person is, as an address does.
import { PUZZLE_PREFIX, LEARN_FRAGMENT } from './addresses.ts';
import { showRulePanel } from '../../rules/index.ts';
import { createStore } from 'zustand/vanilla';
import { messageOf } from '../../../life/errors.ts';
import type { CoreParts } from '../../../editor/core-parts.ts';
import type { Card, Offer } from './card.ts';
import { createClassroom, type LessonFeatures } from './classroom.ts';
import { LESSONS } from './lessons.ts';
import type { Challenge, Lesson, Puzzle } from './model.ts';
import { forgetProgress, markDone, progressIn } from './progress.ts';
import { decodePuzzle } from './puzzle-link.ts';
import { PUZZLES } from './puzzles.ts';

/** What is open. */
export interface Page {
  readonly title: string;
  /** Such as "Lesson 2". */
  readonly number: string;
  /** In a lesson: the step, counted from 0, and how many there are. The idea comes after the last. */
  readonly steps?: { readonly at: number; readonly count: number };
  readonly idea?: Card;
}

interface CourseState {
  /** Null is the list of contents. There is neither until an address has been followed. */
  readonly page?: Page | null;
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
  const classroom = createClassroom(studio.services, studio.settings.getState(), lessonFeatures);
  const state = createStore<CourseState>(() => ({ problem: '', done: progressIn(local) }));
  const { attempt } = classroom.messages;

  const goTo = (address: string) => studio.ui.patch({ page: address });
  const leave = () => studio.ui.patch({ page: null });
  const toContents = (label: string): Offer => ({ label, run: () => goTo(LEARN_FRAGMENT) });
  const open = (label: string, item: Lesson | Puzzle): Offer => ({ label, run: () => goTo(addressOf(item)) });

  function leaveForRules(): void {
    showRulePanel(studio.ui);
    leave();
  }

  function finish(id: string): void {
    markDone(local, id);
    state.setState({ done: progressIn(local) });
  }

  function ideaOf(lesson: Lesson): Card {
    const next = LESSONS.at(LESSONS.indexOf(lesson) + 1);
    const told = { heading: lesson.idea.name, text: lesson.idea.text };
    if (next) return { ...told, others: [toContents('All lessons')], main: open('Next lesson', next) };
    const main = { label: 'To my board', run: leaveForRules };
    return { ...told, others: [open('Try the puzzles', PUZZLES[0])], main };
  }

  function teach(lesson: Lesson, at: number): void {
    const { id, title, steps } = lesson;
    const page = { title, number: `Lesson ${LESSONS.indexOf(lesson) + 1}`, steps: { at, count: steps.length } };
    state.setState({ page: at < steps.length ? page : { ...page, idea: ideaOf(lesson) } });
    if (at < steps.length)
      return attempt(classroom.present(steps[at], () => ({ label: 'Next', run: () => teach(lesson, at + 1) })));
    classroom.setFree();
    finish(id);
  }

  function pose(puzzle: Puzzle): void {
    const place = PUZZLES.indexOf(puzzle);
    const next = PUZZLES.at(place + 1);
    state.setState({ page: { title: puzzle.title, number: `Puzzle ${place + 1}` } });
    attempt(
      classroom.present(puzzle, (wasShown) => {
        if (!wasShown) finish(puzzle.id);
        return next ? open('Next puzzle', next) : toContents('All puzzles');
      }),
    );
  }

  function poseShared(puzzle: Challenge & { title: string }): void {
    state.setState({ page: { title: puzzle.title, number: 'Puzzle' } });
    attempt(classroom.present(puzzle, () => toContents('More puzzles')));
  }

  function showContents(problem = ''): void {
    classroom.leave();
    state.setState({ page: null, problem, done: progressIn(local) });
  }

  function follow(address: string): void {
    const isCurrent = () => studio.ui.getState().page === address;
    if (address.toLowerCase().startsWith(PUZZLE_PREFIX))
      return void decodePuzzle(address).then(
        (puzzle) => isCurrent() && poseShared(puzzle),
        (error: unknown) => isCurrent() && showContents(messageOf(error)),
      );
    // A message may have added punctuation.
    const id = /^learn\/([\w-]+)/i.exec(address)?.[1].toLowerCase();
    const lesson = LESSONS.find((each) => each.id === id);
    const puzzle = PUZZLES.find((each) => each.id === id);
    if (lesson) teach(lesson, 0);
    else if (puzzle) pose(puzzle);
    else showContents(id ? `There is no lesson or puzzle called “${id}”. Here is all that there is.` : '');
  }

  return {
    classroom,
    state,
    goTo,
    leave,
    leaveToMakePuzzle: () => studio.ui.patch({ page: null, panel: { kind: 'puzzle' } }),
    toContents: () => goTo(LEARN_FRAGMENT),
    forget: () => (forgetProgress(local), showContents()),

    /** Follows the studio's `page`, until the returned function is called. */
    attend(): () => void {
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
