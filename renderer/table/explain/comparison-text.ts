import type { Translator } from '#shared/messages/translator.ts';
import { MINE } from '#shared/minroob/position/types.ts';
import type { MoveComparison, MoveReason } from '#shared/minroob/proofs/advice.ts';
import type { CellOutcome, Prospect } from '#shared/minroob/proofs/prospect.ts';
import { chanceOfOutcome, hasOddMine, isGiveaway, nextGuessOf } from '#shared/minroob/proofs/prospect.ts';
import { chanceText } from '../board/looks.ts';
import type { TableDisplay } from '../display/use-table-display.ts';
import type { ComparisonTopic } from '../state/slides.ts';

/** What a move hands to the other player when it misses, and when it hits. */
function tellGiveaways(
  prospect: Prospect,
  which: 'dashed' | 'ringed',
  { scene, theme: { t } }: TableDisplay,
): string {
  const { chance } = prospect;
  const share = (isHit: boolean): string => {
    const part = chanceOfOutcome(prospect, (each) => isGiveaway(each) && (each.face === MINE) === isHit);
    const given = part / (isHit ? chance : 1 - chance);
    return t.percent(Math.min(Math.round(100 * given), 100) / 100);
  };
  const cell = t(`compare.${which}`);
  if (chanceOfOutcome(prospect, isGiveaway) === 0) return t('compare.givesNothing', { cell });
  if (chance === 0) return t('compare.givesOpened', { cell, share: share(false) });
  const onHit = scene.rules.mineKeepsTurn
    ? t('compare.hitKeeps')
    : t('compare.givesOnHit', { share: share(true) });
  return `${t('compare.givesOnMiss', { cell, share: share(false) })} ${onHit}`;
}

function tellRisk({ face, chance, certain }: CellOutcome, t: Translator): string {
  const values = { numeral: face, chance: chanceText(chance > 0.999 ? 1 : chance, t) };
  if (face === 0) return t('compare.supposeFlood', values);
  return `${t(face === MINE ? 'compare.supposeMine' : 'compare.suppose', values)} ${t('compare.become', { count: certain.length })}`;
}

function tellRun(count: number, { scene, theme: { t } }: TableDisplay): string {
  if (scene.rules.mineKeepsTurn) return t('compare.runKept', { count });
  if (count === 1) return t('compare.runOne');
  return t(count % 2 === 1 ? 'compare.runOdd' : 'compare.runEven', {
    theirs: Math.ceil(count / 2),
    own: count >> 1,
  });
}

function tellReason({ worse, better, reason }: MoveComparison, isHint: boolean, t: Translator): string {
  const both = (of: (prospect: Prospect) => number): { better: string; worse: string } => ({
    better: t.percent(Math.min(of(better), 1)),
    worse: t.percent(Math.min(of(worse), 1)),
  });
  const measures: Record<MoveReason, (prospect: Prospect) => number> = {
    certain: ({ chance }) => chance,
    likelier: ({ chance }) => chance,
    'gives-less': (prospect) => chanceOfOutcome(prospect, isGiveaway),
    'odd-mine': (prospect) => chanceOfOutcome(prospect, hasOddMine),
    'worse-guess': nextGuessOf,
    none: ({ chance }) => chance,
  };
  const wins = both(({ winChance }) => winChance);
  // A review already shows the winning chances.
  const gain = isHint && wins.better !== wins.worse ? t('compare.wins', wins) : '';
  return `${t(`compare.${reason}`, both(measures[reason]))} ${gain}`;
}

/** The words for one slide of a comparison. The worse move is dashed, and the better one ringed. */
export function tellComparison(
  comparison: MoveComparison,
  topic: ComparisonTopic,
  isHint: boolean,
  display: TableDisplay,
): string {
  const { worse, better, risk } = comparison;
  const { t } = display.theme;
  if (topic === 'worse') return tellGiveaways(worse, 'dashed', display);
  if (topic === 'better') return tellGiveaways(better, 'ringed', display);
  if (topic === 'suppose' && risk) return tellRisk(risk, t);
  if (topic === 'run' && risk) return tellRun(risk.certain.length, display);
  if (topic === 'verdict') return tellReason(comparison, isHint, t);
  const first = t(isHint ? 'compare.likeliest' : 'compare.played', { chance: chanceText(worse.chance, t) });
  const second = better.chance === 0 ? 'waiting' : better.chance === 1 ? 'ringedCertain' : 'ringedChance';
  return `${first} ${t(`compare.${second}`, { chance: chanceText(better.chance, t) })}`;
}
