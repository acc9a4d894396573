import { Pause, Play } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { SYMMETRIES, SYMMETRY_NAMES, symmetryCalled, type Symmetry } from '../../../analysis/hunt/symmetries.ts';
import { countOf, formatCount, formatRoughly } from '../../../editor/text/numbers.ts';
import { withoutMarkerStates } from '../../../life/rules/parse-rule.ts';
import { sameRule } from '../../../life/rules/rule.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { Button, InlineError, Picker, TextField } from '../../../ui/controls/controls.tsx';
import { ruleName } from '../../rules/index.ts';
import { rarestFirst } from '../model/cards.ts';
import type { Hunter, HuntParameters, HuntState } from '../model/hunter.ts';
import { openSoup } from '../model/open-soup.ts';
import { CollectionView } from './CollectionView.tsx';
import { FindCards } from './FindCards.tsx';
import { LongLivedList } from './LongLivedList.tsx';

const VIEWS = ['Finds', 'Long-lived', 'Collection'] as const;

const titleOf = ({ rule, symmetry }: HuntParameters) =>
  ruleName(rule.text) + (symmetry === 'C1' ? '' : ` (${symmetry})`);

/** One core is left for the page and the board. */
const workerCount = () => Math.max(1, (navigator.hardwareConcurrency || 2) - 1);

/** A hunt goes on only while its panel is open, in a tab that is in view. */
function usePauseWhileHidden(hunter: Hunter): void {
  useEffect(() => {
    const lifetime = new AbortController();
    const followVisibility = () => hunter.setPaused(document.hidden);
    followVisibility();
    document.addEventListener('visibilitychange', followVisibility, { signal: lifetime.signal });
    return () => {
      lifetime.abort();
      hunter.setPaused(true);
    };
  }, [hunter]);
}

interface LatestResultsProps extends Pick<HuntState, 'parameters' | 'results'> {
  view: 'Finds' | 'Long-lived';
}

/** The finds of the latest hunt, or its longest-lived soups. */
function LatestResults({ parameters, results, view }: LatestResultsProps) {
  const cards = useMemo(() => {
    if (!parameters) return [];
    return rarestFirst(results.finds).map((find) => ({ ...find, symmetry: parameters.symmetry, soups: results.soups }));
  }, [results, parameters]);
  if (!parameters || cards.length === 0) {
    return (
      <p className="lc-note">
        {results.soups > 0 ? 'Every soup so far has died out.' : 'Finds come here, the rarest first.'}
      </p>
    );
  }
  const { rule, symmetry } = parameters;
  if (view === 'Finds') return <FindCards key={rule.text + symmetry} cards={cards} rule={rule} />;
  return <LongLivedList soups={results.longLived.map((soup) => ({ ...soup, symmetry }))} rule={rule} />;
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

  const isHunting = status !== 'stopped';
  useEffect(() => {
    if (isHunting && parameters && !sameRule(parameters.rule, rule)) hunter.stop();
  }, [hunter, isHunting, parameters, rule]);
  const canHunt = rule.states === 2;
  const start = (wanted = symmetry) => hunter.start(wanted, seed.trim(), workerCount());
  const toggle = () => {
    if (isHunting) hunter.stop();
    else start();
  };
  const chooseSymmetry = (wanted: Symmetry) => {
    setSymmetry(wanted);
    if (isHunting) start(wanted);
  };
  const openTypedSoup = () => {
    if (seed.trim()) editor.perform(() => openSoup(editor, { rule, symmetry, seed: seed.trim() }));
  };
  const Icon = isHunting ? Pause : Play;
  return (
    <>
      <div className="lc-section lc-hunt">
        <div className="lc-row">
          <Button className="lc-primary" disabled={!isHunting && !canHunt} onClick={toggle}>
            <Icon aria-hidden size={17} /> {isHunting ? 'Stop' : 'Hunt'}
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
          <Picker
            label="Symmetry"
            value={symmetry}
            onChange={(event) => chooseSymmetry(symmetryCalled(event.target.value))}
          >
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
            onKeyDown={({ key }) => {
              if (key === 'Enter') openTypedSoup();
            }}
            extra={
              <Button disabled={!seed.trim() || !canHunt} onClick={openTypedSoup}>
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
        ) : (
          <LatestResults parameters={parameters} results={results} view={view} />
        )}
      </div>
    </>
  );
}
