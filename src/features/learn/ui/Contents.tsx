import { Check, Puzzle as PuzzleIcon } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { cornersOf, grow, rectAround, type Point } from '../../../life/geometry/geometry.ts';
import { Button, InlineError } from '../../../ui/controls/controls.tsx';
import { addressOf, type Course } from '../model/course.ts';
import { startOf, type Lesson, type Puzzle } from '../model/lesson-types.ts';
import { LESSONS } from '../model/lessons.ts';
import { squaresOf } from '../model/marks.ts';
import { PUZZLES } from '../model/puzzles.ts';

/** A thumbnail is at least this many cells across. */
const LEAST_SIDE = 6;

/** A small picture of the board that a lesson or a puzzle begins with. */
function StartThumbnail({ item }: { item: Lesson | Puzzle }) {
  const step = 'steps' in item ? item.steps[0] : item;
  const cells = startOf(step);
  const wanted = 'goals' in step ? step.goals.flatMap(squaresOf) : [];
  const area = 'area' in step && cells.length === 0 && wanted.length === 0 ? step.area : null;
  const { x, y, width, height } = grow(rectAround([...cells, ...wanted, ...(area ? cornersOf(area) : [])]), 1);
  const side = Math.max(width, height, LEAST_SIDE);
  const pathOf = (squares: readonly Point[]) =>
    squares.map((cell) => `M${cell.x + 0.06} ${cell.y + 0.06}h.88v.88h-.88z`).join('');
  return (
    <svg viewBox={`${x + (width - side) / 2} ${y + (height - side) / 2} ${side} ${side}`} aria-hidden>
      <path d={pathOf(cells)} />
      <path className="lc-wanted" d={pathOf(wanted)} />
      {area && <rect className="lc-area" {...area} />}
    </svg>
  );
}

function ContentsList({ name, items, course }: { name: string; items: readonly (Lesson | Puzzle)[]; course: Course }) {
  const done = useStore(course.state, (state) => state.done);
  return (
    <section aria-label={name}>
      <h2>
        {name}
        <small>
          {items.filter(({ id }) => done.includes(id)).length} of {items.length} done
        </small>
      </h2>
      <ul>
        {items.map((item, index) => (
          <li key={item.id}>
            <Button data-done={done.includes(item.id)} onClick={() => course.goTo(addressOf(item))}>
              <StartThumbnail item={item} />
              <span>
                <strong>
                  {index + 1}. {item.title}
                </strong>
                {done.includes(item.id) && (
                  <small>
                    <Check role="img" aria-label="Done:" size={15} />
                    {'idea' in item ? item.idea.name : 'Solved'}
                  </small>
                )}
              </span>
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The button that clears the user's progress, and its confirmation. */
function ClearTicks({ course }: { course: Course }) {
  const [isConfirming, setConfirming] = useState(false);
  return (
    <>
      <Button className="lc-quiet" onClick={() => setConfirming(!isConfirming)}>
        {isConfirming ? 'Keep my ticks' : 'Clear my ticks'}
      </Button>
      {isConfirming && (
        <Button className="lc-danger" onClick={() => course.forget()}>
          Really clear them
        </Button>
      )}
    </>
  );
}

/** Learn's list of lessons and puzzles, with a tick on each that has been done. */
export function Contents({ course, canShare }: { course: Course; canShare: boolean }) {
  const { done, problem } = useStore(course.state);
  const startButton = useRef<HTMLButtonElement>(null);
  useEffect(() => startButton.current?.focus({ preventScroll: true }), []);
  const next = [...LESSONS, ...PUZZLES].find(({ id }) => !done.includes(id));
  return (
    <div>
      <InlineError text={problem} />
      <div className="lc-welcome">
        <p>
          {next
            ? 'Life is a world of squares with one small rule. Guess what it will do, then watch and see.'
            : 'You have finished every lesson and solved every puzzle. Well done!'}
        </p>
        {next && (
          <Button ref={startButton} className="lc-primary" onClick={() => course.goTo(addressOf(next))}>
            {done.length === 0 ? 'Start the first lesson' : `Next: ${next.title}`}
          </Button>
        )}
      </div>
      <ContentsList name="Lessons" items={LESSONS} course={course} />
      <ContentsList name="Puzzles" items={PUZZLES} course={course} />
      <div className="lc-prompt-actions">
        {canShare && (
          <Button onClick={() => course.leaveToMakePuzzle()}>
            <PuzzleIcon aria-hidden size={17} />
            Make a puzzle from my board
          </Button>
        )}
        {done.length > 0 && <ClearTicks course={course} />}
      </div>
    </div>
  );
}
