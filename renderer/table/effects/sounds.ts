import type { Seats } from '#shared/minroob/match/seats.ts';
import { isGoodNewsFor } from '#shared/minroob/match/seats.ts';
import { DRAW, MINE, type Outcome, type Player } from '#shared/minroob/position/types.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { isFind } from '#shared/minroob/rules/line.ts';
import { isAtMatchPoint, winningCount } from '#shared/minroob/rules/rules.ts';
import type { Tone } from '../../services/synth.ts';
import { barChime, chip, crumble, glassChime, heartbeat, knock } from './materials.ts';
import { decidedBy } from './moments.ts';

/** The players differ in material, in height and in side, so that a move can be told by ear. */
const VOICES = {
  1: { knock: 57, chime: glassChime, base: 72, pan: -0.3 },
  2: { knock: 50, chime: barChime, base: 60, pan: 0.3 },
} as const;

/** A major scale, which a player's finds climb. The winning mine is the octave. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];
const MOST_GRAINS = 12;
/** After the mine's own chime. */
const RESULT_AT = 0.45;

function tune(
  chime: typeof glassChime,
  pitches: readonly number[],
  gap: number,
  at: number,
  length: number,
): Tone[] {
  return pitches.flatMap((pitch, index) => chime(pitch, at + index * gap, length));
}

const VICTORY = [
  ...tune(barChime, [60, 64, 67], 0.11, RESULT_AT, 0.4),
  ...tune(glassChime, [72, 76, 79, 84], 0.045, RESULT_AT + 0.36, 1.8),
];
const TIE = tune(barChime, [67, 62, 67], 0.2, RESULT_AT, 0.9);
const DEFEAT = tune(barChime, [64, 62, 57], 0.26, RESULT_AT, 1.1);
const SLIP = [...knock(47), ...knock(44, 0.12)];

export function resultSound(outcome: Outcome, seats: Seats): readonly Tone[] {
  return outcome === DRAW ? TIE : isGoodNewsFor(seats, outcome) ? VICTORY : DEFEAT;
}

function findSound(scene: Scene, player: Player): Tone[] {
  const { chime, base } = VOICES[player];
  const last = scene.isSolo ? scene.mines : winningCount(scene);
  const share = last > 1 ? Math.min((scene.scores[player - 1] - 1) / (last - 1), 1) : 1;
  const pitch = base + SCALE[Math.floor(share * (SCALE.length - 1) + 1e-9)];
  return [...chime(pitch - 5, 0.03, 0.25), ...chime(pitch, 0.11)];
}

/** The sound of the move that led to a position. */
export function moveSound(scene: Scene, seats: Seats, isStone = false): readonly Tone[] {
  const { lastMove, outcome, isSolo } = scene;
  if (!lastMove) return [];
  if (lastMove.isWrong && outcome === null) return SLIP;
  const { player, cell, opened } = lastMove;
  const voice = VOICES[player];
  // No two neighbours knock alike, or a long game would wear on the ear.
  const grains = Math.min(3 + opened.length, MOST_GRAINS);
  const own = [
    ...knock(voice.knock + (((cell * 7) % 5) - 2) / 2),
    ...(isFind(lastMove) ? findSound(scene, player) : isStone ? [] : crumble(grains, cell)),
    ...(isStone && opened.some((each) => scene.cells[each] !== MINE) ? chip(grains, cell) : []),
  ].map((tone) => ({ ...tone, pan: isSolo ? 0 : voice.pan }));
  const result = outcome ?? decidedBy(scene);
  if (result !== null) return [...own, ...resultSound(result, seats)];
  return !isSolo && isFind(lastMove) && isAtMatchPoint(scene, player) ? [...own, ...heartbeat(0.5)] : own;
}

export function answerSound(isRight: boolean): readonly Tone[] {
  return isRight ? tune(glassChime, [72, 79], 0.09, 0, 0.7) : SLIP;
}
