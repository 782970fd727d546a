import { withLatinDigits } from '../messages/digits.ts';
import { fail, type Result, succeed } from '../result.ts';
import { cellCount, MAX_N, MIN_N } from './cube.ts';
import type { Computer } from './seats.ts';
import { type HouseRules, type PerPlayer, type Player, STANDARD_RULES } from './types.ts';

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
export interface Setup {
  readonly n: number;
  readonly mines: number;
  readonly names: PerPlayer<string>;
  readonly first: Player;
  readonly rules: HouseRules;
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
  rules: STANDARD_RULES,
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
  return parseWholeNumber(text, 1, cellCount(n) - 1);
}
