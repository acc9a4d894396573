import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, FlipVertical2, RotateCw } from 'lucide-react';
import { useEffect, useRef, type MouseEvent } from 'react';
import { useStore } from 'zustand';
import type { Card, Offer } from '../model/card.ts';
import type { Classroom } from '../model/classroom.ts';
import type { Page } from '../model/course.ts';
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

function rest({ currentTarget: offers, detail }: MouseEvent<HTMLElement>): void {
  if (detail === 0) return;
  offers.style.pointerEvents = 'none';
  setTimeout(() => offers.style.removeProperty('pointer-events'), DOUBLE_TAP_MS);
}

function Pad({ move }: { move: NonNullable<Card['movePiece']> }) {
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
export function Teacher({ classroom, page }: { classroom: Classroom; page: Page }) {
  const shown = useStore(classroom.shown);
  const card = page.idea ?? shown.card;
  const panel = useRef<HTMLElement>(null);
  const question = useRef<HTMLDivElement>(null);
  const press =
    ({ run }: Offer) =>
    () =>
      classroom.perform(run);

  // A new question is read out from its beginning.
  useEffect(() => question.current?.focus({ preventScroll: true }), [question, card?.text]);
  // The button that was pressed may have gone, and Enter should then take the way on.
  useEffect(() => {
    if (document.activeElement === document.body)
      (panel.current?.querySelector<HTMLElement>('.lc-primary') ?? question.current)?.focus({ preventScroll: true });
  }, [panel, question, card]);

  const { heading, text, reply, budget, choices = [], others = [], movePiece, main } = card ?? {};
  return (
    <section ref={panel} className="lc-teacher" aria-label={page.steps ? 'Lesson' : 'Puzzle'}>
      <div className="lc-said" data-replied={reply !== undefined}>
        <div ref={question} className="lc-question" tabIndex={-1}>
          {heading && <h2>{heading}</h2>}
          <p>{text}</p>
          {!page.idea && <p className="lc-hidden">{shown.description.join(' ')}</p>}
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
        {others.map((other) => (
          <Button key={other.label} onClick={press(other)}>
            {other.label}
          </Button>
        ))}
        {main && (
          <Button className="lc-primary" onClick={press(main)}>
            {main.label}
          </Button>
        )}
      </div>
    </section>
  );
}
