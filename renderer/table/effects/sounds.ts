import type { Seats } from '#shared/minroob/match/seats.ts';
import { isGoodNewsFor } from '#shared/minroob/match/seats.ts';
import { DRAW } from '#shared/minroob/position/types.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { isFind } from '#shared/minroob/rules/line.ts';
import { chime, type Note } from '../../services/synth.ts';

const DIG: readonly Note[] = [
  { pitch: 57, slideTo: 43, length: 0.11, loudness: 0.5, wave: 'triangle' },
  { pitch: 81, slideTo: 69, length: 0.03, loudness: 0.1 },
];
const FLOOD: readonly Note[] = [60, 62, 64, 67, 69, 72].map((pitch, index) => ({
  pitch,
  slideTo: pitch + 3,
  at: 0.05 + index * 0.045,
  length: 0.16,
  loudness: 0.2,
}));
/** Each player has their own call, so that a find can be told by ear. */
const FINDS = [chime([72, 79], 0.08, 0.5), chime([69, 76], 0.08, 0.5)];
const VICTORY = [...chime([67, 72, 76], 0.12, 0.4, 0.35), ...chime([72, 79, 84], 0.02, 1.5, 0.75)];
const TIE = chime([72, 67, 72], 0.2, 0.8, 0.35);
const DEFEAT = chime([67, 64, 60], 0.2, 0.9, 0.35);
const SLIP = chime([55, 50], 0.1, 0.3);

export function soundOf({ lastMove, outcome }: Scene, seats: Seats): readonly Note[] {
  if (!lastMove) return [];
  if (lastMove.isWrong && outcome === null) return SLIP;
  if (!isFind(lastMove)) return lastMove.opened.length > 1 ? [...DIG, ...FLOOD] : DIG;
  const find = FINDS[lastMove.player - 1];
  if (outcome === null) return find;
  const decided = isGoodNewsFor(seats, outcome) ? VICTORY : DEFEAT;
  return [...find, ...(outcome === DRAW ? TIE : decided)];
}
