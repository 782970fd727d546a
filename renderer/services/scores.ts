import { create } from 'zustand';
import type { Scores } from '#shared/data/scores.ts';
import { NO_SCORES } from '#shared/data/scores.ts';
import { bridge } from './platform.ts';

export const useScores = create<Scores>(() => NO_SCORES);

export function changeScores(change: Partial<Scores>): void {
  useScores.setState(change);
  void bridge.request('changeScores', change);
}
