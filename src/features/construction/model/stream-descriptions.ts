// Puts into words what parts and guns do to streams.
import type { MismatchedStream } from '../../../analysis/forecast/part-places.ts';
import type { StreamMeeting } from '../../../analysis/forecast/stream-meetings.ts';
import type { ShipHeading, Turning } from '../../../analysis/forecast/turning.ts';
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import { pluralOf } from '../../objects/index.ts';
import { counted, joined, nounOf, withArticle } from './nouns.ts';

const headingInWords = ({ ship, direction }: ShipHeading, count = 1) =>
  `${counted(count, nounOf(ship))} to the ${direction}`;

export function turningInWords({ input, outputs, isStream }: Turning): string {
  const subject = isStream ? 'the stream' : withArticle(nounOf(input.ship));
  const [first, second] = outputs.map(({ direction }) => direction).sort();
  const isSameKind = outputs.every(({ ship }) => ship.apgcode === input.ship.apgcode);
  if (isSameKind && outputs.length === 1 && first !== input.direction) return `Turns ${subject} to the ${first}`;
  if (isSameKind && outputs.length === 2)
    return `Doubles it: ${subject} goes to the ${first} ${first === second ? 'on two lanes' : `and the ${second}`}`;
  return `Sends ${joined(outputs.map((output) => headingInWords(output)))} for each ${nounOf(input.ship)} that comes`;
}

/** The ships that leave a meeting in each cycle, as "a glider to the north-east". */
export const leavingInWords = ({ leaving }: StreamMeeting): string =>
  joined(leaving.map((stream) => headingInWords(stream, stream.count)));

export function streamMeetingInWords(meeting: StreamMeeting): string {
  if (meeting.leaving.length === 0) return 'The two streams stop each other';
  return `The streams meet, and send ${leavingInWords(meeting)} every ${countOf(meeting.period, 'generation')}`;
}

export function mismatchInWords({ mismatch, ship }: Pick<MismatchedStream, 'mismatch' | 'ship'>): string {
  const ships = pluralOf(nounOf(ship));
  const spacing = formatCount(mismatch.spacing);
  switch (mismatch.kind) {
    case 'too slow':
      return `Too slow for this stream: it needs ${countOf(mismatch.leastSpacing, 'generation')} between ${ships}, and they come every ${spacing}`;
    case 'wrong period':
      return `Wrong period for this stream: it repeats every ${countOf(mismatch.period, 'generation')}, and ${ships} come every ${spacing}`;
    case 'sends back':
      return `It can turn ${withArticle(nounOf(ship))}, but not a stream: those that it sends back would hit the next`;
  }
}
