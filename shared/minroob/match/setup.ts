import { withLatinDigits } from '../../messages/digits.ts';
import { fail, type Result, succeed } from '../../result.ts';
import { MAX_N, MIN_N } from '../geometry/shape.ts';
import { opponentOf, type PerPlayer, type Player } from '../position/types.ts';
import { MODES, type Mode, modeIdOf, modeOf } from '../rules/modes.ts';
import type { Match } from './match.ts';
import { type Computer, computerOf } from './seats.ts';

export const MAX_NAME_LENGTH = 40;
export const MAX_SEED_LENGTH = 100;

export const PRESETS = [
  { id: 'quick', n: 4, mines: 9 },
  { id: 'classic', n: 5, mines: 15 },
  { id: 'dense', n: 5, mines: 33 },
  { id: 'large', n: 7, mines: 35 },
  { id: 'huge', n: 9, mines: 61 },
] as const;

/** The choices of the New Game dialog. */
export interface Setup extends Mode {
  readonly n: number;
  readonly mines: number;
  readonly names: PerPlayer<string>;
  readonly first: Player;
  readonly computer: Computer | null;
  /** Hints and odds between two people. Against the computer they are always there. */
  readonly allowsHelp: boolean;
  /** Empty for a random layout. */
  readonly seed: string;
}

export const DEFAULT_SETUP: Setup = {
  n: 5,
  mines: 15,
  names: ['', ''],
  first: 1,
  ...MODES.open,
  computer: null,
  allowsHelp: false,
  seed: '',
};

function parseWholeNumber(text: string, min: number, max: number): Result<number> {
  const digits = withLatinDigits(text.trim()).replace(/[,٬](?=\d{3}$)/, '');
  const value = /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
  return value >= min && value <= max ? succeed(value) : fail('notInRange', { min, max });
}

export function parseSize(text: string): Result<number> {
  return parseWholeNumber(text, MIN_N, MAX_N);
}

export function parseMineCount(text: string, n: number): Result<number> {
  return parseWholeNumber(text, 1, n ** 3 - 1);
}

/** In a 2³ cube every number is the total, and where most cells are mines any number gives some away. */
export function fitsOpenStart(n: number, mines: number): boolean {
  return n > MIN_N && mines <= n ** 3 / 2;
}

/**
 * The same players and rules on a new layout, with the other player first. An open start is played out only if that
 * is still what is `chosen` in New Game, or one old save would pass its rule on for ever.
 */
export function rematchSetup({ line: { start }, seats, names, help }: Match, chosen: Mode): Setup {
  const { shape, mines, turn } = start;
  const mode = modeOf(start);
  const isPlayedOut = modeIdOf(chosen) === 'open' && !chosen.rules.endWhenDecided;
  const n = shape.layers;
  return {
    n,
    // A position file may have a mine in every cell.
    mines: Math.min(mines, n ** 3 - 1),
    names,
    first: opponentOf(turn),
    ...(modeIdOf(mode) === 'open' && !isPlayedOut ? MODES.open : mode),
    computer: computerOf(seats),
    allowsHelp: help !== 'off',
    seed: '',
  };
}
