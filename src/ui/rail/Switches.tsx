import { useId } from 'react';
import { useStore } from 'zustand';
import { ACCENTS, showsGrid } from '../../editor/state/settings.ts';
import { useEditor, useTheme, useUi } from '../context.ts';
import { Switch } from '../controls/controls.tsx';

export function Switches() {
  const editor = useEditor();
  const group = useId();
  const settings = useStore(editor.settings);
  const { accent, calm } = settings;
  const theme = useTheme();
  const gridOverride = useUi((state) => state.gridOverride);
  const grid = useStore(editor.live, ({ scale }) => showsGrid(settings, scale, gridOverride));
  const { board, layout } = useUi((state) => state.info);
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
      <div className="lc-swatches" role="radiogroup" aria-label="Cell colour">
        {ACCENTS.map((name) => (
          <input
            key={name}
            type="radio"
            name={group}
            className="lc-swatch"
            data-swatch={name}
            aria-label={name === 'white' && theme === 'light' ? 'Black' : name[0].toUpperCase() + name.slice(1)}
            checked={accent === name}
            onChange={() => editor.settings.setState({ accent: name })}
          />
        ))}
      </div>
    </>
  );
}
