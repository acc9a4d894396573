import { ArrowLeft, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { ownsPage, PlayerContext, useEditor } from '../../../ui/context.ts';
import { Button, IconButton } from '../../../ui/controls/controls.tsx';
import { listenToKeys } from '../../../ui/keys.ts';
import { useLifetime } from '../../../ui/Root.tsx';
import { lessonFeatures } from '../lesson-features.ts';
import { createCourse, type Course, type CoursePage } from '../model/course.ts';
import { Contents } from './Contents.tsx';
import { LessonBoard } from './LessonBoard.tsx';
import { PromptPanel } from './PromptPanel.tsx';

/** One dot for each step of a lesson. */
function StepDots({ at, count }: NonNullable<CoursePage['steps']>) {
  return (
    <span className="lc-steps" role="img" aria-label={at < count ? `Step ${at + 1} of ${count}` : 'Finished'}>
      {Array.from({ length: count }, (_, step) => (
        <i key={step} data-state={step < at ? 'done' : step === at ? 'now' : 'later'} />
      ))}
    </span>
  );
}

function LearnHeader({
  course,
  page,
  isWholePage,
}: {
  course: Course;
  page?: CoursePage | null;
  isWholePage: boolean;
}) {
  const Bar = isWholePage ? 'header' : 'div';
  const Title = isWholePage ? 'h1' : 'h2';
  return (
    <Bar className="lc-learn-head">
      {page && <IconButton icon={ArrowLeft} label="All lessons and puzzles" onClick={course.toContents} />}
      <div>
        {page && (
          <p>
            {page.number}
            {page.steps && <StepDots {...page.steps} />}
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

/** The Learn page, which takes the studio's place. It shows the list of contents, or one lesson or puzzle. */
export function Learn() {
  const studio = useEditor();
  const [course] = useState(() => createCourse(studio, lessonFeatures));
  const { lessonPlayer } = course;
  const page = useStore(course.state, (state) => state.page);
  const root = useRef<HTMLDivElement>(null);
  // Inside a host's page, Learn leaves the landmarks, the document's title and keys pressed elsewhere to the host.
  const isWholePage = ownsPage(studio);
  const Main = isWholePage ? 'main' : 'div';

  useLifetime(lessonPlayer);
  // This must not be a layout effect. A host's Suspense would undo that and run it again, which would restart the
  // lesson.
  useEffect(() => course.followAddress(), [course]);
  useEffect(() => {
    const instance = root.current?.closest<HTMLElement>('.lifecanvas');
    const lifetime = new AbortController();
    if (instance) listenToKeys(isWholePage ? document : instance, lessonPlayer, 'full', lifetime.signal);
    return () => {
      lifetime.abort();
      if (!studio.ui.getState().panel) instance?.querySelector<HTMLElement>('.lc-learn-button')?.focus();
    };
  }, [lessonPlayer, studio, isWholePage]);
  useEffect(() => {
    if (!isWholePage) return undefined;
    const { title } = document;
    document.title = `${page?.title ?? 'Learn'} · LifeCanvas`;
    return () => {
      document.title = title;
    };
  }, [isWholePage, page?.title]);

  return (
    <div ref={root} className="lc-learn">
      <LearnHeader {...{ course, page, isWholePage }} />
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
          <Contents course={course} canShare={studio.services.address !== undefined} />
        </Main>
      )}
    </div>
  );
}
