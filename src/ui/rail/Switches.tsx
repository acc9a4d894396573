import { useStore } from 'zustand';
import { cellPxForGrid, showsGrid } from '../../editor/state/settings.ts';
import { useEditor, useUi } from '../context.ts';
import { Switch } from '../controls/controls.tsx';
import { Swatches } from './Swatches.tsx';

export function Switches() {
  const editor = useEditor();
  const settings = useStore(editor.settings);
  const { calm } = settings;
  const gridOverride = useUi((state) => state.gridOverride);
  const { board, layout } = useUi((state) => state.info);
  const grid = useStore(editor.live, ({ scale }) =>
    showsGrid(settings, cellPxForGrid(layout.kind, scale), gridOverride),
  );
  const edges = board.kind === 'plane' ? board.strip : board;
  const canWrap = edges !== undefined && layout.kind !== 'classic';
  return (
    <>
      <div className="lc-row lc-switches">
        <Switch label="Grid" title="Gridlines (G)" checked={grid} onChange={() => editor.commands.run('grid')} />
        <Switch
          label="Wrap"
          title={canWrap ? 'Join opposite edges (W)' : 'This board cannot wrap'}
          checked={canWrap && edges.wrap}
          disabled={!canWrap}
          onChange={() => editor.commands.run('wrap')}
        />
      </div>
      <div className="lc-calm" data-on={calm}>
        <Switch
          label="Calm motion"
          title="Redraw at most 2.5 times a second"
          checked={calm}
          onChange={() => editor.settings.setState({ calm: !calm })}
        />
      </div>
      <Swatches />
    </>
  );
}
