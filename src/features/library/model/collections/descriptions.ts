// What the Library says about a collection.
import { countOf, formatCount } from '../../../../editor/text/numbers.ts';
import { cardCountOf, isIncomplete, type PatternCollection } from './collections.ts';
import { isUnmeasured } from './measuring.ts';

export function statusOf(collection: PatternCollection): string {
  const patterns = countOf(cardCountOf(collection), 'pattern');
  if (collection.isAdding || collection.batches.length < collection.batchCount) return `${patterns} so far`;
  const unmeasured = collection.batches.reduce((sum, cards) => sum + cards.filter(isUnmeasured).length, 0);
  return unmeasured > 0 ? `${patterns}, ${formatCount(unmeasured)} still being measured` : patterns;
}

export function warningsAbout(collection: PatternCollection): string[] {
  const { name, fileName, isDamaged, whyUnstored } = collection;
  const cause = isDamaged ? `Part of ${name} is damaged.` : `Only part of ${name} is here: adding it has not finished.`;
  return [
    ...(isIncomplete(collection) ? [`${cause} Add ${fileName} again to get the rest.`] : []),
    ...(whyUnstored ? [`${whyUnstored} ${name} is kept only until you leave.`] : []),
  ];
}
