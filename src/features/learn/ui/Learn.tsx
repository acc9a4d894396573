import { lessonFeatures } from '../lesson-features.ts';
import { ArrowLeft, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { createCourse, type Course, type CoursePage } from '../model/course.ts';
import { ownsPage, PlayerContext, useEditor } from '../../../ui/context.ts';
import { Button, IconButton } from '../../../ui/controls/controls.tsx';
import { listenToKeys } from '../../../ui/keys.ts';
import { useLifetime } from '../../../ui/Root.tsx';
import { Contents } from './Contents.tsx';
import { LessonBoard } from './LessonBoard.tsx';
import { PromptPanel } from './PromptPanel.tsx';

function Steps({ at, count }: NonNullable<CoursePage['steps']>) {
  return (
    <span className="lc-steps" role="img" aria-label={at < count ? `Step ${at + 1} of ${count}` : 'Finished'}>
      {Array.from({ length: count }, (_, step) => (
        <i key={step} data-state={step < at ? 'done' : step === at ? 'now' : 'later'} />
      ))}
    </span>
  );
}

function Head({ course, page, isPage }: { course: Course; page?: CoursePage | null; isPage: boolean }) {
  const [Bar, Title] = isPage ? (['header', 'h1'] as const) : (['div', 'h2'] as const);
  return (
    <Bar className="lc-learn-head">
      {page && <IconButton icon={ArrowLeft} label="All lessons and puzzles" onClick={course.toContents} />}
      <div>
        {page && (
          <p>
            {page.number}
            {page.steps && <Steps {...page.steps} />}
          </p>
        )}
        <Title>{page?.title ?? 'Learn'}</Title>
      </div>
      <Button
        className="lc-quiet"
        aria-label="Back to my board"
        title="Back to my board"
        onClick={() => course.leave()}
      >
        <span>My board</span>
        <X aria-hidden size={17} />
      </Button>
    </Bar>
  );
}

/** Lessons and puzzles, on a board of their own. */
export function Learn() {
  const studio = useEditor();
  const [course] = useState(() => createCourse(studio, lessonFeatures));
  const { lessonPlayer } = course;
  const page = useStore(course.state, (state) => state.page);
  const root = useRef<HTMLDivElement>(null);
  const isPage = ownsPage(studio);
  const Main = isPage ? 'main' : 'div';

  useLifetime(lessonPlayer);
  // Not in a layout effect, which a host's Suspense would undo, and so begin the lesson again.
  useEffect(() => course.followAddress(), [course]);
  useEffect(() => {
    const instance = root.current?.closest<HTMLElement>('.lifecanvas');
    const lifetime = new AbortController();
    if (instance) listenToKeys(isPage ? document : instance, lessonPlayer, 'full', lifetime.signal);
    return () => {
      lifetime.abort();
      if (!studio.ui.getState().panel) instance?.querySelector<HTMLElement>('.lc-learn-door')?.focus();
    };
  }, [lessonPlayer, studio, isPage]);
  useEffect(() => {
    if (!isPage) return undefined;
    const { title } = document;
    document.title = `${page?.title ?? 'Learn'} · LifeCanvas`;
    return () => void (document.title = title);
  }, [isPage, page?.title]);

  return (
    <div ref={root} className="lc-learn">
      <Head {...{ course, page, isPage }} />
      {page && (
        <PlayerContext.Provider value={lessonPlayer}>
          <Main className="lc-lesson">
            <PromptPanel lessonPlayer={lessonPlayer} page={page} />
            <LessonBoard lessonPlayer={lessonPlayer} />
          </Main>
        </PlayerContext.Provider>
      )}
      {page === null && (
        <Main className="lc-contents">
          <Contents course={course} canShare={isPage} />
        </Main>
      )}
    </div>
  );
}
