import type { Mode } from '../blocks/state.ts';
import { LEVELS } from '../minroob/match/levels.ts';
import { ranked } from './blocks-results.ts';
import type { BlocksResult, Scores } from './scores.ts';

function unionById<Item extends { readonly id: unknown }>(
  own: readonly Item[],
  other: readonly Item[],
): Item[] {
  return [...other.filter((item) => !own.some(({ id }) => id === item.id)), ...own];
}

/**
 * The scores of two devices as one. Records that have no game in common add up. Otherwise one holds some of the other's
 * games, and each count is the higher of the two.
 */
export function joinedScores(own: Scores, other: Scores): Scores {
  const counted = new Set(own.countedGames);
  const fresh = other.countedGames.filter((key) => !counted.has(key));
  const areApart = fresh.length > 0 && fresh.length === other.countedGames.length;
  const join = (a: number, b: number): number => (areApart ? a + b : Math.max(a, b));
  function records(key: 'againstComputer' | 'withHelp'): Scores['withHelp'] {
    const joined = LEVELS.map((level) => {
      const [a, b] = [own[key][level], other[key][level]];
      return [level, { won: join(a.won, b.won), lost: join(a.lost, b.lost), drawn: join(a.drawn, b.drawn) }];
    });
    return Object.fromEntries(joined);
  }
  function results(mode: Mode): BlocksResult[] {
    const all = ranked([...own.blocksResults[mode], ...other.blocksResults[mode]], mode, Infinity);
    return ranked(
      all.filter(({ id }, at) => all.findIndex((first) => first.id === id) === at),
      mode,
    );
  }
  const blocksResults = { marathon: results('marathon'), sprint: results('sprint'), zen: results('zen') };
  const best = (mode: Mode): number | null => blocksResults[mode][0]?.result ?? null;
  return {
    againstComputer: records('againstComputer'),
    withHelp: records('withHelp'),
    countedGames: [...fresh, ...own.countedGames],
    reviewed: unionById(own.reviewed, other.reviewed),
    blocks: { marathon: best('marathon'), sprint: best('sprint'), zen: best('zen') },
    blocksResults,
  };
}
