import { Pause, Play } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { SYMMETRIES, SYMMETRY_NAMES, symmetryCalled, type Symmetry } from '../../../analysis/hunt/symmetries.ts';
import { ruleName } from '../../rules/index.ts';
import { rarestFirst } from '../model/cards.ts';
import { type Hunter, type HuntParameters } from '../model/hunter.ts';
import { openSoup } from '../model/open-soup.ts';
import { countOf, formatCount, formatRoughly } from '../../../editor/text/numbers.ts';
import { withoutMarkerStates } from '../../../life/rules/parse-rule.ts';
import { sameRule } from '../../../life/rules/rule.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { Button, InlineError, Picker, TextField } from '../../../ui/controls/controls.tsx';
import { CollectionView } from './CollectionView.tsx';
import { FindCards } from './FindCards.tsx';
import { LongLivedList } from './LongLivedList.tsx';

const VIEWS = ['Finds', 'Long-lived', 'Collection'] as const;

const titleOf = ({ rule, symmetry }: HuntParameters) =>
  ruleName(rule.text) + (symmetry === 'C1' ? '' : ` (${symmetry})`);

/** A hunt goes on only while its panel is open, in a tab that is in view. */
function usePauseWhileHidden(hunter: Hunter): void {
  useEffect(() => {
    const lifetime = new AbortController();
    const follow = () => hunter.setPaused(document.hidden);
    follow();
    document.addEventListener('visibilitychange', follow, { signal: lifetime.signal });
    return () => {
      lifetime.abort();
      hunter.setPaused(true);
    };
  }, [hunter]);
}

export function HuntPanel({ hunter }: { hunter: Hunter }) {
  const editor = useEditor();
  usePauseWhileHidden(hunter);
  const { parameters, results, earlierSoups, status, rate, problem } = useStore(hunter.state);
  const boardRule = useUi((state) => state.info.rule);
  const rule = useMemo(() => withoutMarkerStates(boardRule), [boardRule]);
  const [symmetry, setSymmetry] = useState<Symmetry>(parameters?.symmetry ?? 'C1');
  const [seed, setSeed] = useState('');
  const [view, setView] = useState<(typeof VIEWS)[number]>('Finds');
  const cards = useMemo(
    () =>
      parameters
        ? rarestFirst(results.finds).map((find) => ({ ...find, symmetry: parameters.symmetry, soups: results.soups }))
        : [],
    [results, parameters],
  );
  const isOn = status !== 'stopped';
  useEffect(() => {
    if (isOn && parameters && !sameRule(parameters.rule, rule)) hunter.stop();
  }, [hunter, isOn, parameters, rule]);
  const canHunt = rule.states === 2;
  const start = (wanted = symmetry) =>
    hunter.start(wanted, seed.trim(), Math.max(1, (navigator.hardwareConcurrency || 2) - 1));
  const choose = (wanted: Symmetry) => {
    setSymmetry(wanted);
    if (isOn) start(wanted);
  };
  const open = () => seed.trim() && editor.perform(() => openSoup(editor, { rule, symmetry, seed: seed.trim() }));
  const Icon = isOn ? Pause : Play;
  return (
    <>
      <div className="lc-section lc-hunt">
        <div className="lc-row">
          <Button className="lc-primary" disabled={!isOn && !canHunt} onClick={() => (isOn ? hunter.stop() : start())}>
            <Icon aria-hidden size={17} /> {isOn ? 'Stop' : 'Hunt'}
          </Button>
          <p className="lc-note" data-stat="hunt">
            {parameters
              ? `${countOf(results.soups, 'soup')} of ${titleOf(parameters)}${rate > 0 ? `, ${formatRoughly(rate)} a second` : ''}`
              : 'Runs thousands of random soups, and shows what they leave.'}
          </p>
        </div>
        {earlierSoups > 0 && (
          <p className="lc-note">That includes {countOf(earlierSoups, 'soup')} searched before with this seed.</p>
        )}
        <InlineError
          text={
            problem ||
            (canHunt ? '' : `Soups are for rules with two states, and this one has ${formatCount(rule.states)}.`)
          }
        />
        <details>
          <summary>Symmetry and seed{symmetry === 'C1' ? '' : ` (${symmetry})`}</summary>
          <Picker label="Symmetry" value={symmetry} onChange={(event) => choose(symmetryCalled(event.target.value))}>
            {SYMMETRY_NAMES.map((name) => (
              <option key={name} value={name}>
                {SYMMETRIES[name].about} ({name})
              </option>
            ))}
          </Picker>
          <TextField
            label="Seed"
            value={seed}
            placeholder={parameters?.root ?? 'Any text'}
            maxLength={200}
            onChange={(event) => setSeed(event.target.value)}
            onKeyDown={({ key }) => key === 'Enter' && open()}
            extra={
              <Button disabled={!seed.trim() || !canHunt} onClick={open}>
                Open soup
              </Button>
            }
          />
          <p className="lc-note">
            Hunt tries this seed with 0, 1, 2 and so on after it, as apgsearch does. A seed that you have used goes on
            where it stopped.
          </p>
        </details>
      </div>
      <div className="lc-section lc-finds">
        <div className="lc-segments lc-spread" role="group" aria-label="Show">
          {VIEWS.map((name) => (
            <Button key={name} aria-pressed={name === view} onClick={() => setView(name)}>
              {name}
            </Button>
          ))}
        </div>
        {view === 'Collection' ? (
          <CollectionView hunter={hunter} rule={rule} />
        ) : !parameters || cards.length === 0 ? (
          <p className="lc-note">
            {results.soups > 0 ? 'Every soup so far has died out.' : 'Finds come here, the rarest first.'}
          </p>
        ) : view === 'Finds' ? (
          <FindCards key={parameters.rule.text + parameters.symmetry} cards={cards} rule={parameters.rule} />
        ) : (
          <LongLivedList
            soups={results.longLived.map((soup) => ({ ...soup, symmetry: parameters.symmetry }))}
            rule={parameters.rule}
          />
        )}
      </div>
    </>
  );
}
