import { withLatinDigits } from '../../messages/digits.ts';
import { cellCount } from '../cube.ts';
import { startGame } from '../game.ts';
import type { Match } from '../match.ts';
import { tallyOf } from '../match.ts';
import { dealPosition } from '../position.ts';
import { computerOf } from '../seats.ts';
import type { Setup } from '../setup.ts';
import { opponentOf } from '../types.ts';
import type { Save } from './save.ts';
import { saveAround } from './save.ts';

/** `chance` stands in for the seed when the players gave none. */
export function dealGame(setup: Setup, chance: string): Save {
  const { n, mines, seed, first, names, computer, rules, allowsHelp } = setup;
  const start = dealPosition(n, mines, withLatinDigits(seed) || chance, first);
  return {
    ...saveAround(startGame(start, rules)),
    names,
    computer,
    help: computer || allowsHelp ? 'allowed' : 'off',
  };
}

/** The same players and rules on a new layout, with the other player first. */
export function dealRematch(match: Match, chance: string): Save {
  const { line, seats, names, help } = match;
  const { n, mines, turn, rules } = line.start;
  const setup = {
    n,
    // A position file may have a mine in every cell.
    mines: Math.min(mines, cellCount(n) - 1),
    names,
    first: opponentOf(turn),
    rules,
    computer: computerOf(seats),
    allowsHelp: help !== 'off',
    seed: '',
  };
  return { ...dealGame(setup, chance), tally: tallyOf(match) };
}
