import { ownsPage, useEditor, useUi } from '../context.ts';
import { CommandButton, PlacedButtons } from '../controls/CommandButton.tsx';
import { useRuleName } from '../known-rules.ts';
import { FileMenu } from './FileMenu.tsx';
import { Stats } from './Stats.tsx';

/** The logo, which is a blinker. The style sheet lights its cells. */
function Glyph() {
  return (
    <svg className="lc-glyph" viewBox="0 0 22 22" aria-hidden>
      {Array.from({ length: 9 }, (_, i) => (
        <rect key={i} x={(i % 3) * 8} y={Math.floor(i / 3) * 8} width="6" height="6" rx="1.5" />
      ))}
    </svg>
  );
}

export function Header() {
  const editor = useEditor();
  const hasToolHistory = useUi((state) => editor.features.toolHistory(state) !== undefined);
  const canUndo = useUi((state) => state.canUndo) || hasToolHistory;
  const canRedo = useUi((state) => state.canRedo) || hasToolHistory;
  const playing = useUi((state) => state.playing);
  const name = useUi((state) => state.info.name);
  const rule = useRuleName();
  const subtitle = name || (rule === null ? "Conway's Game of Life" : `Rule: ${rule}`);
  const Bar = ownsPage(editor) ? 'header' : 'div';
  const Title = ownsPage(editor) ? 'h1' : 'span';
  return (
    <Bar className="lc-header" data-history={canUndo || canRedo}>
      <div className="lc-brand" data-playing={playing}>
        <Glyph />
        <Title className="lc-wordmark">LifeCanvas</Title>
        <p title={subtitle}>{subtitle}</p>
      </div>
      <div className="lc-actions">
        <CommandButton command="undo" iconOnly className="lc-quiet lc-history" disabled={!canUndo} />
        <CommandButton command="redo" iconOnly className="lc-quiet lc-history lc-redo" disabled={!canRedo} />
        <PlacedButtons place="header" />
        <FileMenu />
        <PlacedButtons place="headerEnd" />
      </div>
      <Stats />
    </Bar>
  );
}
