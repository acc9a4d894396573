import { useStore } from 'zustand';
import { whyRuleIsUnsolvable } from '../../../analysis/solve/solvable.ts';
import { useUi } from '../../../ui/context.ts';
import { Choice } from '../../../ui/controls/Choice.tsx';
import { InlineError } from '../../../ui/controls/controls.tsx';
import { ruleName } from '../../rules/index.ts';
import type { SolveTab } from '../model/activity.ts';
import type { Solving } from '../model/solving.ts';
import { BeforeTab } from './BeforeTab.tsx';
import { FindTab } from './FindTab.tsx';
import { StillTab } from './StillTab.tsx';

const TAB_NAMES: Record<SolveTab, string> = { before: 'Go back', still: 'Stand still', find: 'Find new' };
const TABS = { before: BeforeTab, still: StillTab, find: FindTab };

export function SolvePanel({ solving }: { solving: Solving }) {
  const { tab } = useStore(solving.view);
  const rule = useUi((state) => state.info.rule);
  const refusal = whyRuleIsUnsolvable({ ...rule, text: ruleName(rule.text) });
  const Tab = TABS[tab];
  return (
    <div className="lc-solve">
      <div className="lc-section lc-solve-tabs">
        <Choice label="Question" names={TAB_NAMES} value={tab} onChange={solving.showTab} />
        <InlineError text={refusal ?? ''} />
      </div>
      {!refusal && <Tab solving={solving} />}
    </div>
  );
}
