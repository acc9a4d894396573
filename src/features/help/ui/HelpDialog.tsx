import { useState } from 'react';
import { HELP_GROUPS } from '../../../editor/host/command.ts';
import { canShareMemory } from '../../../life/kernel/threads.ts';
import { LIFE, type Rule } from '../../../life/rules/rule.ts';
import { useUi, useEditor } from '../../../ui/context.ts';
import { PlacedButtons } from '../../../ui/controls/CommandButton.tsx';
import { Button } from '../../../ui/controls/controls.tsx';
import { hasTouchScreen, modifierName } from '../../../ui/device.ts';
import { Modal } from '../../../ui/dialogs/Modal.tsx';
import { keyName } from '../../../ui/keys.ts';
import { ruleName } from '../../rules/index.ts';
import { essentialKeys, gestures, otherKeys, type HelpRow } from '../model/rows.ts';
import { RulePictures } from './RulePictures.tsx';

/** A rule with a longer name, as a MAP rule or a weighted neighbourhood may have, is called "this rule". */
const LONGEST_RULE_NAME = 48;

function introductionFor({ text, family }: Rule): string {
  const name = ruleName(text);
  let where = name.length > LONGEST_RULE_NAME ? 'this rule' : `the rule ${name}`;
  if (text === LIFE.text) where = "Conway's Game of Life";
  const what =
    family === 'table' ? 'looks up its own state and those around it in a table' : 'counts the live cells around it';
  return `In ${where}, every cell ${what}`;
}

function Group({ title, rows }: { title: string; rows: HelpRow[] }) {
  if (rows.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {rows.map(({ keys, effect }) => (
          <div key={effect}>
            <dt>{effect}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{keyName(key, modifierName())}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function describeKernel(kernel: string): string {
  if (kernel !== 'wasm') return 'TypeScript';
  const hasHelpers = canShareMemory() && navigator.hardwareConcurrency > 1;
  return `WebAssembly SIMD, ${hasHelpers ? 'with helper threads for large patterns' : 'on one thread'}`;
}

export function HelpDialog() {
  const { commands } = useEditor();
  const state = useUi((all) => all);
  const { kernel, info } = state;
  const isTouch = hasTouchScreen();
  const [showsAll, setShowsAll] = useState(false);
  const keys = essentialKeys(commands.all, state);
  const half = Math.ceil(keys.length / 2);
  return (
    <Modal title="Help" size="wide">
      <p className="lc-lede" role="note" tabIndex={0}>
        {introductionFor(info.rule)}. Then they all change at once, and that is one generation.
      </p>
      <RulePictures rule={info.rule} />
      <div className="lc-shortcuts">
        <Group title={isTouch ? 'Touch' : 'Mouse'} rows={gestures(isTouch ? 'touch' : 'mouse', state)} />
        {(!isTouch || showsAll) && <Group title="Keys" rows={keys.slice(0, half)} />}
        {(!isTouch || showsAll) && <Group title="More keys" rows={keys.slice(half)} />}
      </div>
      <div className="lc-row lc-help-foot">
        <Button aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {isTouch ? 'Keyboard shortcuts' : 'All shortcuts'}
        </Button>
        <PlacedButtons place="helpDialog" />
        {kernel && <p className="lc-note">Kernel in use: {describeKernel(kernel)}.</p>}
      </div>
      {showsAll && (
        <div className="lc-shortcuts">
          {HELP_GROUPS.map((group) => (
            <Group key={group} title={group} rows={otherKeys(commands.all, group, state)} />
          ))}
        </div>
      )}
    </Modal>
  );
}
