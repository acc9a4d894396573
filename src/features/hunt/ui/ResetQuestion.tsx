import { countOf } from '../../../editor/text/numbers.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import { Button } from '../../../ui/controls/controls.tsx';
import { ruleName } from '../../rules/index.ts';

interface ResetQuestionProps {
  /** The board's rule, if the collection has finds under it. */
  rule: Rule | null;
  /** How many rules the collection has finds under. */
  ruleCount: number;
  onReset: (which: Rule | 'all') => void;
}

/** The confirmation that comes before the collection is reset. */
export function ResetQuestion({ rule, ruleCount, onReset }: ResetQuestionProps) {
  return (
    <div className="lc-reset">
      <p className="lc-note" role="alert">
        Deleting finds cannot be undone. Only a backup brings them back.
      </p>
      {rule && (
        <Button className="lc-danger" onClick={() => onReset(rule)}>
          Delete finds under {ruleName(rule.text)}
        </Button>
      )}
      {(!rule || ruleCount > 1) && (
        <Button className="lc-danger" onClick={() => onReset('all')}>
          Delete finds under {rule ? `all ${countOf(ruleCount, 'rule')}` : countOf(ruleCount, 'other rule')}
        </Button>
      )}
    </div>
  );
}
