import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, FlipVertical2, RotateCw } from 'lucide-react';
import { useEffect, useRef, type MouseEvent } from 'react';
import { useStore } from 'zustand';
import { Button, IconButton } from '../../../ui/controls/controls.tsx';
import type { CoursePage } from '../model/course.ts';
import type { LessonPlayer } from '../model/lesson-player.ts';
import type { Prompt, PromptAction } from '../model/prompt.ts';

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

/** Makes the buttons ignore the pointer for a moment after a click. A press by keyboard has a `detail` of 0. */
function ignoreSecondTap({ currentTarget: buttons, detail }: MouseEvent<HTMLElement>): void {
  if (detail === 0) return;
  buttons.style.pointerEvents = 'none';
  setTimeout(() => buttons.style.removeProperty('pointer-events'), DOUBLE_TAP_MS);
}

/** The buttons that move, turn and flip a piece. */
function PieceButtons({ move }: { move: NonNullable<Prompt['movePiece']> }) {
  return (
    <div className="lc-pad" role="group" aria-label="Move the piece">
      {TURNS.map(([turn, Icon, label, key]) => (
        <Button key={turn} className="lc-captioned" title={`${label} (${key})`} onClick={() => move(turn)}>
          <Icon aria-hidden size={17} />
          {label}
        </Button>
      ))}
      {ARROWS.map(([direction, icon]) => (
        <IconButton key={direction} icon={icon} label={`Move ${direction}`} onClick={() => move(direction)} />
      ))}
    </div>
  );
}

/** The panel beside the board, with the question, the reply and the buttons. */
export function PromptPanel({ lessonPlayer, page }: { lessonPlayer: LessonPlayer; page: CoursePage }) {
  const display = useStore(lessonPlayer.display);
  const prompt = page.idea ?? display.prompt;
  const panel = useRef<HTMLElement>(null);
  const question = useRef<HTMLDivElement>(null);
  const press =
    ({ run }: PromptAction) =>
    () =>
      lessonPlayer.perform(run);

  // A new question takes the focus, so that a screen reader reads it from its beginning.
  useEffect(() => question.current?.focus({ preventScroll: true }), [question, prompt?.text]);
  // If the button that had the focus has gone, the main button takes the focus, so that Enter leads on.
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    const target = panel.current?.querySelector<HTMLElement>('.lc-primary') ?? question.current;
    target?.focus({ preventScroll: true });
  }, [panel, question, prompt]);

  const { heading, text, reply, budget, choices = [], otherActions = [], movePiece, mainAction } = prompt ?? {};
  return (
    <section ref={panel} className="lc-prompt" aria-label={page.steps ? 'Lesson' : 'Puzzle'}>
      <div className="lc-prompt-text" data-replied={reply !== undefined}>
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
      {movePiece && <PieceButtons move={movePiece} />}
      <div className="lc-prompt-actions" role="presentation" onClick={ignoreSecondTap}>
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
