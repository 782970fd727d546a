import type { Match } from '../match.ts';
import type { Position } from '../position.ts';
import type { HouseRules } from '../types.ts';

export const SAVE_FORMAT = 'minroob';
export const SAVE_VERSION = 1;
export const SAVE_EXTENSION = 'minroob';

/** A match as it is written to a `.minroob` file, kept in the store and sent over the bridge. */
export interface Save extends Omit<Match, 'game'> {
  readonly format: typeof SAVE_FORMAT;
  readonly version: typeof SAVE_VERSION;
  readonly currentLayer: number;
  readonly rules: HouseRules;
  readonly start: Position;
  /** The moves on the board. */
  readonly moves: readonly number[];
  /** The moves that Redo would play, the next one first. */
  readonly undone: readonly number[];
}

export function saveOf({ game, ...table }: Match, currentLayer: number): Save {
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    ...table,
    currentLayer,
    rules: game.rules,
    start: game.start,
    moves: game.moves.slice(0, game.ply),
    undone: game.moves.slice(game.ply),
  };
}

export function matchOf(save: Save): Match {
  const { format: _format, version: _version, currentLayer: _layer, ...content } = save;
  const { start, rules, moves, undone, ...table } = content;
  return { ...table, game: { start, rules, moves: [...moves, ...undone], ply: moves.length } };
}

/** One field a line: readable, and a long game does not take a line for every move. */
export function formatSave(save: Save): string {
  const lines = Object.entries(save).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}
