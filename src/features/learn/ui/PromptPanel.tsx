import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, FlipVertical2, RotateCw } from 'lucide-react';
import { useEffect, useRef, type MouseEvent } from 'react';
import { useStore } from 'zustand';
import type { Prompt, PromptAction } from '../model/prompt.ts';
import type { LessonPlayer } from '../model/lesson-player.ts';
import type { CoursePage } from '../model/course.ts';
import { Button, IconButton } from '../../../ui/controls/controls.tsx';

const ARROWS = [
  ['left', ArrowLeft],
  ['up', ArrowUp],
  ['down', ArrowDown],
  ['right', ArrowRight],
] as const;

const TURNS = [
  ['rotate', RotateCw, 'Turn', 'R'],
  ['flip', FlipVertical2, 'Flip', 'X'],
] as const;

/** The second tap of a double one must not land on the button that has taken the place of the first. */
const DOUBLE_TAP_MS = 350;

function rest({ currentTarget: actions, detail }: MouseEvent<HTMLElement>): void {
  if (detail === 0) return;
  actions.style.pointerEvents = 'none';
  setTimeout(() => actions.style.removeProperty('pointer-events'), DOUBLE_TAP_MS);
}

function Pad({ move }: { move: NonNullable<Prompt['movePiece']> }) {
  return (
    <div className="lc-pad" role="group" aria-label="Move the piece">
      {TURNS.map(([how, Icon, label, key]) => (
        <Button key={how} className="lc-captioned" title={`${label} (${key})`} onClick={() => move(how)}>
          <Icon aria-hidden size={17} />
          {label}
        </Button>
      ))}
      {ARROWS.map(([way, icon]) => (
        <IconButton key={way} icon={icon} label={`Move ${way}`} onClick={() => move(way)} />
      ))}
    </div>
  );
}

/** What is asked and answered, and the ways on. */
export function PromptPanel({ lessonPlayer, page }: { lessonPlayer: LessonPlayer; page: CoursePage }) {
  const display = useStore(lessonPlayer.display);
  const prompt = page.idea ?? display.prompt;
  const panel = useRef<HTMLElement>(null);
  const question = useRef<HTMLDivElement>(null);
  const press =
    ({ run }: PromptAction) =>
    () =>
      lessonPlayer.perform(run);

  // A new question is read out from its beginning.
  useEffect(() => question.current?.focus({ preventScroll: true }), [question, prompt?.text]);
  // The button that was pressed may have gone, and Enter should then take the way on.
  useEffect(() => {
    if (document.activeElement === document.body)
      (panel.current?.querySelector<HTMLElement>('.lc-primary') ?? question.current)?.focus({ preventScroll: true });
  }, [panel, question, prompt]);

  const { heading, text, reply, budget, choices = [], otherActions = [], movePiece, mainAction } = prompt ?? {};
  return (
    <section ref={panel} className="lc-teacher" aria-label={page.steps ? 'Lesson' : 'Puzzle'}>
      <div className="lc-said" data-replied={reply !== undefined}>
        <div ref={question} className="lc-question" tabIndex={-1}>
          {heading && <h2>{heading}</h2>}
          <p>{text}</p>
          {!page.idea && <p className="lc-hidden">{display.description.join(' ')}</p>}
        </div>
        <p className="lc-reply" role="status" data-tone={reply?.tone}>
          {reply?.lead && <strong>{reply.lead} </strong>}
          {reply?.text}
        </p>
        <p className="lc-budget" role="status">
          {budget}
        </p>
      </div>
      {movePiece && <Pad move={movePiece} />}
      <div className="lc-offers" role="presentation" onClick={rest}>
        {choices.map((choice) => (
          <Button key={choice.label} className="lc-guess" onClick={press(choice)}>
            {choice.label}
          </Button>
        ))}
        {otherActions.map((other) => (
          <Button key={other.label} onClick={press(other)}>
            {other.label}
          </Button>
        ))}
        {mainAction && (
          <Button className="lc-primary" onClick={press(mainAction)}>
            {mainAction.label}
          </Button>
        )}
      </div>
    </section>
  );
}
