import { COMMANDS, GROUPS, type Command } from '../../editor/commands/commands.ts';
import { useUi } from '../context.ts';
import { keyName } from '../keys.ts';
import { Modal } from './Modal.tsx';

const POINTER_HELP = [
  ['Drag', 'Paint. Start on a live cell to erase'],
  ['Right drag, Ctrl+drag', 'Erase'],
  ['Shift+drag', 'A straight line'],
  ['Wheel, pinch', 'Zoom'],
  ['Middle drag, two fingers', 'Pan'],
];

function Group({ title, rows }: { title: string; rows: { keys: readonly string[]; effect: string }[] }) {
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {rows.map(({ keys, effect }) => (
          <div key={effect}>
            <dt>{effect}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function HelpDialog() {
  const kernel = useUi((state) => state.kernel);
  const modifier = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';
  const rowsIn = (group: string) =>
    Object.values<Command>(COMMANDS)
      .filter(({ help }) => help?.[0] === group)
      .map(({ label, keys = [], help }) => ({
        keys: (help?.[1] ? [help[1]] : keys).map((key) => keyName(key, modifier)),
        effect: help?.[2] ?? label,
      }));
  return (
    <Modal title="Help and keyboard shortcuts" wide>
      <p className="lc-lede" role="note" tabIndex={0}>
        Every cell looks at its eight neighbours. A live cell with two or three live neighbours survives, a dead cell
        with exactly three is born, and all the others are dead in the next generation. Turn on <strong>Why</strong> to
        watch it happen.
      </p>
      <div className="lc-shortcuts">
        <Group
          title="Mouse and touch"
          rows={POINTER_HELP.map(([keys, effect]) => ({ keys: keys.split(', '), effect }))}
        />
        {GROUPS.map((group) => (
          <Group key={group} title={group} rows={rowsIn(group)} />
        ))}
      </div>
      {kernel && <p className="lc-note">Kernel in use: {kernel === 'wasm' ? 'WebAssembly SIMD' : 'TypeScript'}.</p>}
    </Modal>
  );
}
