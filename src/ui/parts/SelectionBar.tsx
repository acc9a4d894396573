import { useRef } from 'react';
import { hasStamp } from '../../editor/host/command.ts';
import { nameOfPicked, pickedIn, type SelectedPart } from '../../editor/state/selected-part.ts';
import { toStage } from '../../life/geometry/camera.ts';
import { contains, cornersOf, grow, type Rect } from '../../life/geometry/geometry.ts';
import { useClientLayoutEffect, useEditor, useUi } from '../context.ts';
import { CommandButton, PlacedButtons } from '../controls/CommandButton.tsx';
import { floatBeside } from './float.ts';

/** The bar keeps this far from picked objects, and they may come this much nearer or further before it follows. */
const OUTLINE_CELLS = 2;
const SLACK_CELLS = 1;

/** The buttons that float beside a selection. Picked objects have their name over them. */
export function SelectionBar({ selection }: { selection: SelectedPart }) {
  const { viewport } = useEditor();
  const picked = pickedIn({ selection });
  const isLifted = useUi(hasStamp);
  const isAdding = useUi((state) => state.addsObjects);
  const ref = useRef<HTMLDivElement>(null);
  /** The cells that the bar stands beside. */
  const anchor = useRef<Rect | null>(null);
  useClientLayoutEffect(() => {
    // Earlier and Later change an object's box a little. The bar stays, so that the next press finds the same button.
    const near = selection.only && !isLifted && anchor.current && grow(anchor.current, SLACK_CELLS);
    const stays = near && cornersOf(selection).every((corner) => contains(near, corner));
    const subject = (stays && anchor.current) || grow(selection, selection.only ? OUTLINE_CELLS : 0);
    anchor.current = isLifted ? null : subject;
    const place = () => {
      if (ref.current) floatBeside(ref.current, toStage(viewport.camera, subject), viewport.size);
    };
    place();
    return viewport.on('moved', place);
  }, [viewport, selection, isLifted, isAdding]);
  if (isLifted) return null;
  return (
    <div
      ref={ref}
      className="lc-selection-bar lc-floating"
      role="group"
      aria-label="Selection"
      data-picked={!!picked}
      data-adding={isAdding}
    >
      {picked && <strong>{nameOfPicked(picked)}</strong>}
      <CommandButton command="rotate" caption />
      <CommandButton command="flipX" caption />
      <CommandButton command="flipY" caption />
      <PlacedButtons place="selectionBarTime" caption />
      <CommandButton command="cut" caption />
      <CommandButton command="copy" caption />
      {!picked && <CommandButton command="paste" caption />}
      <CommandButton command="delete" caption />
      {picked ? (
        <PlacedButtons
          place="selectionBarObjects"
          {...(isAdding ? { label: 'Done', icon: null } : { caption: 'Add' })}
        />
      ) : (
        <>
          <CommandButton command="crop" caption />
          <CommandButton command="fill" caption="Fill" />
          <CommandButton command="selectAll" caption="All" />
        </>
      )}
      <PlacedButtons place="selectionBar" caption />
      <CommandButton command="deselect" caption />
    </div>
  );
}
