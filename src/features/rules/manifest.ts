import { togglesPanel } from '../../editor/host/command.ts';
import { LIFE, sameRule } from '../../life/rules/rule.ts';
import type { StudioFeature } from '../../ui/feature.ts';

/** The gallery of rules, the rule editor, and the starts that suit each rule. */
export const rules = {
  id: 'rules',
  commands: {
    rule: {
      label: 'Rule',
      keywords: 'rules gallery birth survival neighbourhood neighborhood states',
      buttons: { ruleField: {} },
      ...togglesPanel('rule'),
    },
  },
  panels: { rule: { title: 'Rule' } },
  provides: ['knownRules', 'findResults'],
  isNeeded: ({ info }) => !sameRule(info.rule, LIFE),
  load: () => import('./start.tsx'),
} satisfies StudioFeature;
