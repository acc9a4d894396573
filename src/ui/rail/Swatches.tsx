import { useId } from 'react';
import { ACCENTS } from '../../editor/state/settings.ts';
import { useEditor, useSetting, useTheme } from '../context.ts';

export function Swatches() {
  const editor = useEditor();
  const group = useId();
  const accent = useSetting('accent');
  const theme = useTheme();
  return (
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
  );
}
