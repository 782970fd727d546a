// The worse move is dashed, and the better one ringed. Only the reason that decides between them is told.
import { wholePercent } from '../../messages/translator.ts';
import { UNDECIDED } from '../clues/clues.ts';
import { neighboursOf } from '../geometry/neighbours.ts';
import { MINE, type PublicPosition } from '../position/types.ts';
import { type MoveComparison, shownKnown } from '../proofs/advice.ts';
import {
  type CellOutcome,
  chanceOfOutcome,
  isGiveaway,
  isPair,
  type Prospect,
  tellsNothing,
} from '../proofs/prospect.ts';
import { oddsSlides } from './odds-slides.ts';
import { proofSlides } from './proof-slides.ts';
import { type Sentence, type Slide, slideOf } from './slide.ts';

const LEAST_TOLD = 0.1;

function tellRun({ rules }: PublicPosition, count: number): Sentence {
  const key = rules.mineKeepsTurn ? 'compare.runKept' : count === 1 ? 'compare.runOne' : 'compare.runOdd';
  return { key, quotes: { count, theirs: Math.ceil(count / 2), own: count >> 1 } };
}

/** The worse move's bad outcome, played out. */
function riskSlides(
  position: PublicPosition,
  { worse, steps }: MoveComparison,
  { face, chance, certain }: CellOutcome,
): Slide[] {
  const supposing = { rival: worse.cell, supposed: { cell: worse.cell, face } };
  const marked = { ...supposing, marks: { mine: certain, safe: [] }, cells: [worse.cell, ...certain] };
  // The sum of an outcome's layouts falls a hair short of all.
  const quotes = { numeral: face, chance: { chance: chance > 0.999 ? 1 : chance }, count: certain.length };
  if (face === 0) return [slideOf([{ key: 'compare.supposeFlood', quotes }], marked)];
  return [
    slideOf(
      [
        { key: face === MINE ? 'compare.supposeMine' : 'compare.suppose', quotes },
        { key: 'compare.become', quotes },
      ],
      marked,
    ),
    ...proofSlides(steps, supposing),
    slideOf([tellRun(position, certain.length)], marked),
  ];
}

/** The better move played out: its number is known beforehand, or its mines come in pairs, or it leaves a guess. */
export function sparingSlides(position: PublicPosition, better: Prospect): Slide[] {
  const { cell, outcomes } = better;
  const likeliest = (outcomes ?? []).toSorted((a, b) => b.chance - a.chance);
  const hasPairs = !position.rules.mineKeepsTurn && chanceOfOutcome(better, isPair) >= LEAST_TOLD;
  const shown = likeliest.find((each) => (hasPairs ? isPair(each) : each.face !== MINE && !isGiveaway(each)));
  if (!shown) return [];
  const { face, certain } = shown;
  const quotes = { numeral: face, count: certain.length, half: certain.length / 2 };
  const supposing: Sentence['key'] = face === MINE ? 'compare.ringedIsMine' : 'compare.ringedShows';
  const keys: Sentence['key'][] = tellsNothing(better)
    ? [better.chance > 0 ? 'compare.betTellsNothing' : 'compare.waitTellsNothing']
    : [supposing, hasPairs ? 'compare.inPairs' : 'compare.leavesGuess'];
  const known = shownKnown(position, true);
  const around = neighboursOf(position.shape).counted[cell].filter((other) => known[other] === UNDECIDED);
  const glowing = tellsNothing(better) ? [...around] : [];
  return [
    slideOf(
      keys.map((key) => ({ key, quotes })),
      {
        ringed: [cell],
        supposed: { cell, face },
        marks: { mine: certain, safe: [] },
        glowing,
        cells: [...certain, ...glowing],
      },
    ),
  ];
}

function tellBetter(better: Prospect): Sentence {
  const { chance } = better;
  const isWaiting = chanceOfOutcome(better, isGiveaway) < LEAST_TOLD;
  const safe = isWaiting ? 'waiting' : 'ringedSafe';
  const key = chance === 0 ? safe : chance === 1 ? 'ringedCertain' : 'ringedChance';
  return { key: `compare.${key}`, quotes: { chance: { chance } } };
}

/** `lead` says what the worse move is, and may quote its `chance`. A review has the winning chances beside it already. */
export function comparisonSlides(
  position: PublicPosition,
  comparison: MoveComparison,
  lead: readonly Sentence['key'][],
  tellsWins: boolean,
): Slide[] {
  const { worse, better, reason, figures, risk, steps, cause } = comparison;
  const both = { rival: worse.cell, ringed: [better.cell], cells: [worse.cell] };
  const opening = slideOf(
    [...lead.map((key) => ({ key, quotes: { chance: { chance: worse.chance } } })), tellBetter(better)],
    both,
  );
  const quote = (share: number): { chance: number } | { percent: number } =>
    reason === 'likelier' ? { chance: share } : { percent: share };
  const winsMore = tellsWins && wholePercent(better.winChance) > wholePercent(worse.winChance);
  const mayFlood = chanceOfOutcome(worse, ({ face }) => face === 0) >= LEAST_TOLD / 2;
  const told = reason === 'gives-less' && mayFlood ? 'floods-less' : reason;
  const verdict = slideOf(
    [
      reason === 'certain' && steps.length === 0 && { key: 'compare.noProof' },
      { key: `compare.${told}`, quotes: { better: quote(figures.better), worse: quote(figures.worse) } },
      winsMore && {
        key: 'compare.wins',
        quotes: { better: { chance: better.winChance }, worse: { chance: worse.winChance } },
      },
    ],
    { ...both, cursor: better.cell },
  );
  if (risk)
    return [opening, ...riskSlides(position, comparison, risk), ...sparingSlides(position, better), verdict];
  if (cause) return [opening, ...oddsSlides(position, { ...better, cause }, {}, false), verdict];
  return [opening, ...proofSlides(steps, { ringed: [better.cell] }), verdict];
}
