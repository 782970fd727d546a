import { movesKeyOf } from '#shared/data/scores.ts';
import { FEWEST_CHOICES, performanceOf } from '#shared/minroob/computer/performance.ts';
import type { Match } from '#shared/minroob/match/match.ts';
import { computerOf } from '#shared/minroob/match/seats.ts';
import { opponentOf } from '#shared/minroob/position/types.ts';
import type { ScoresStore } from '../../../services/scores.ts';

/** Gives the result of a game that was played without help its accuracy, once all its moves are judged. */
export function recordAccuracy(scores: ScoresStore, { seats, line, verdicts }: Match): void {
  const computer = computerOf(seats);
  if (!computer || !line.steps.every((_, move) => verdicts[move])) return;
  const moves = movesKeyOf(line);
  const result = scores.state.results.findLast(
    ({ id, level }) => level === computer.level && id.endsWith(moves),
  );
  const { accuracy, choices } = performanceOf(opponentOf(computer.seat), line.steps, verdicts);
  if (result && !result.wasHelped && choices >= FEWEST_CHOICES)
    void scores.edit({ before: { results: [result] }, after: { results: [{ ...result, accuracy }] } });
}
