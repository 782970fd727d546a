import { withLatinDigits } from '../../messages/digits.ts';
import type { Save } from '../files/save.ts';
import { saveOfGame } from '../files/save.ts';
import type { Setup } from '../match/setup.ts';
import { dealPosition, type Position } from '../position/position.ts';
import { startGame } from '../rules/game.ts';
import { dealOpenStart } from './open-start.ts';

/** A cube that cannot have an open start starts blank. */
export function dealStart(
  { n, mines, start, first }: Pick<Setup, 'n' | 'mines' | 'start' | 'first'>,
  seed: string,
): Position {
  return (start === 'open' && dealOpenStart(n, mines, seed, first)) || dealPosition(n, mines, seed, first);
}

/** `chance` stands in for the seed when the players gave none. */
export function dealGame(setup: Setup, chance: string): Save {
  const { names, computer, rules, allowsHelp } = setup;
  const seed = withLatinDigits(setup.seed) || chance;
  return {
    ...saveOfGame(startGame(dealStart(setup, seed), rules)),
    names,
    computer,
    help: computer || allowsHelp ? 'allowed' : 'off',
  };
}
