// What the hidden mines did for a player. Luck is zero on average however poor the model of winning chances is,
// so a score less its luck has the same mean as the score, and far less noise.
import { drawLayouts } from '#shared/minroob/computer/layouts.ts';
import { certainMines, modelInputOf } from '#shared/minroob/computer/model-input.ts';
import { winningChance } from '#shared/minroob/computer/win-model.ts';
import { analyseWithFixedWork } from '#shared/minroob/odds/fixed-work.ts';
import { MINE, type Player } from '#shared/minroob/position/types.ts';
import { type Line, sceneAt } from '#shared/minroob/rules/line.ts';
import { openCell } from '#shared/minroob/rules/rules.ts';
import type { Random } from '#shared/random.ts';
import { range } from '#shared/values.ts';
import { meanOf } from './figures.ts';

const LAYOUTS = 1000;
/** Hardly two floods are alike, so a few stand for all. */
const FLOODS = 12;

/** The player's chance by the model, at the end of a line. */
function chanceOf(player: Player, line: Line, random: Random): number {
  const position = sceneAt(line, line.steps.length);
  const analysis = analyseWithFixedWork(position, random);
  if (!analysis.ok) throw new Error('No layout fits a position of the game.');
  const certain = certainMines(analysis.value).length;
  const chance = winningChance(modelInputOf(position, analysis.value), certain, position.rules.mineKeepsTurn);
  return position.turn === player ? chance : 1 - chance;
}

/** The chance after a move, less its mean over all that the cell could have shown; 0 without exact odds. */
function luckOfMove(player: Player, { start, steps }: Line, ply: number, random: Random): number {
  const position = sceneAt({ start, steps }, ply);
  const { cell } = steps[ply];
  const analysis = analyseWithFixedWork(position, random);
  if (!analysis.ok || !analysis.value.solution || analysis.value.chances[cell] === 1) return 0;
  const { constraints, solution, chances } = analysis.value;
  const { count, faces } = drawLayouts(position, constraints, solution, LAYOUTS, random, () => false);
  const size = position.cells.length;
  const misses = range(count)
    .map((at) => faces.subarray(at * size, (at + 1) * size))
    .filter((layout) => layout[cell] !== MINE);
  if (misses.length === 0) return 0;

  const after = (opened: readonly number[], shown: readonly number[]): number => {
    const step = { player: position.turn, cell, opened, faces: shown };
    return chanceOf(player, { start, steps: [...steps.slice(0, ply), step] }, random);
  };
  const afterFlood = (layout: Int8Array): number => {
    const isOpen = Uint8Array.from(position.cells, (face) => Number(face !== null));
    const opened = openCell(position.shape, layout, isOpen, cell);
    return after(
      opened,
      opened.map((each) => layout[each]),
    );
  };
  const hit = chances[cell] as number;
  let expected = hit > 0 ? hit * after([cell], [MINE]) : 0;
  for (const face of new Set(misses.map((layout) => layout[cell]))) {
    const alike = misses.filter((layout) => layout[cell] === face);
    const chance = face === 0 ? meanOf(alike.slice(0, FLOODS).map(afterFlood)) : after([cell], [face]);
    expected += ((1 - hit) * chance * alike.length) / misses.length;
  }
  return after(steps[ply].opened, steps[ply].faces) - expected;
}

/** For each move, the player's luck from there to the end, as a share of one win. */
export function luckAhead(player: Player, line: Line, random: Random): number[] {
  const lucks = line.steps.map((_, ply) => luckOfMove(player, line, ply, random));
  for (let ply = lucks.length - 2; ply >= 0; ply--) lucks[ply] += lucks[ply + 1];
  return lucks;
}
