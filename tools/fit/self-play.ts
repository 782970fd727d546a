// Games of Hard against Hard. Hard minds neither the score nor the turn, so one game serves for both turn rules.
import { likeliestCells } from '#shared/minroob/computer/choose-move.ts';
import { certainMines, modelInputOf } from '#shared/minroob/computer/model-input.ts';
import { anyOf } from '#shared/minroob/computer/picking.ts';
import { analyseWithFixedWork } from '#shared/minroob/odds/fixed-work.ts';
import { dealPosition } from '#shared/minroob/position/position.ts';
import { minesLeft, STANDARD_RULES } from '#shared/minroob/position/types.ts';
import { isFind, sceneAt } from '#shared/minroob/rules/line.ts';
import { Referee } from '#shared/minroob/rules/referee.ts';
import { seededRandom } from '#shared/random.ts';

/** What was known before a move, and what the move showed. */
export interface Turn {
  readonly left: number;
  readonly bits: number;
  readonly certain: number;
  readonly shown: 'mine' | 'miss' | 'flood';
}

export function selfPlay(n: number, mines: number, seed: string): Turn[] {
  const referee = new Referee(dealPosition(n, mines, seed, 1), STANDARD_RULES);
  const random = seededRandom(`moves-${seed}`);
  const turns: Turn[] = [];
  for (
    let position = sceneAt(referee.line, 0);
    minesLeft(position) > 0;
    position = sceneAt(referee.line, turns.length)
  ) {
    const analysis = analyseWithFixedWork(position, random);
    if (!analysis.ok) throw new Error(`No layout fits game ${seed}.`);
    const cell = anyOf(likeliestCells(position, analysis.value), random);
    const step = referee.answer({ player: position.turn, cell, ply: turns.length });
    if (!step) throw new Error(`Game ${seed} has an illegal move.`);
    const { left, bits } = modelInputOf(position, analysis.value);
    const shown = isFind(step) ? 'mine' : step.faces[0] === 0 ? 'flood' : 'miss';
    turns.push({ left, bits, certain: certainMines(analysis.value).length, shown });
  }
  return turns;
}

export interface ScoredTurn extends Turn {
  /** 1 if the player who began is to move, else -1. */
  readonly side: number;
  /** The mover's lead now, and at the end. */
  readonly lead: number;
  readonly lastLead: number;
}

export function scored(turns: readonly Turn[], mineKeepsTurn: boolean): ScoredTurn[] {
  let [side, lead] = [1, 0];
  const sofar = turns.map((turn) => {
    const now = { ...turn, side, lead: side * lead };
    if (turn.shown === 'mine') lead += side;
    if (turn.shown !== 'mine' || !mineKeepsTurn) side = -side;
    return now;
  });
  return sofar.map((turn) => ({ ...turn, lastLead: turn.side * lead }));
}
