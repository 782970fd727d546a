// Apart from the open start, whose search the site's first screen does not load.
import { withLatinDigits } from '../../messages/digits.ts';
import { type Save, saveOfGame } from '../files/save.ts';
import type { Setup } from '../match/setup.ts';
import { dealPosition, type Position } from '../position/position.ts';
import { startGame } from '../rules/game.ts';

/** `chance` stands in for the seed when the players gave none. */
export function seedOf({ seed }: Setup, chance: string): string {
  return withLatinDigits(seed) || chance;
}

export function gameFrom(start: Position, { names, computer, rules, allowsHelp }: Setup): Save {
  const help = computer || allowsHelp ? 'allowed' : 'off';
  return { ...saveOfGame(startGame(start, rules)), names, computer, help };
}

export function dealBlankGame(setup: Setup, chance: string): Save {
  return gameFrom(dealPosition(setup.n, setup.mines, seedOf(setup, chance), setup.first), setup);
}
