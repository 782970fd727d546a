import { withReviewed } from '#shared/data/scores.ts';
import { FEWEST_CHOICES, performanceOf } from '#shared/minroob/computer/performance.ts';
import type { Match } from '#shared/minroob/match/match.ts';
import { computerOf } from '#shared/minroob/match/seats.ts';
import { opponentOf } from '#shared/minroob/position/types.ts';
import { hashText } from '#shared/random.ts';
import type { ScoresStore } from '../../../services/scores.ts';

/** Counts a game against the computer towards the player's accuracy, once all its moves are judged. */
export function recordAccuracy(
  scores: ScoresStore,
  { seats, line: { steps }, verdicts, firstOutcome }: Match,
): void {
  const computer = computerOf(seats);
  if (!computer || firstOutcome !== null || !steps.every((_, move) => verdicts[move])) return;
  const { accuracy, choices } = performanceOf(opponentOf(computer.seat), steps, verdicts);
  const id = hashText(JSON.stringify(steps));
  const change =
    choices >= FEWEST_CHOICES && withReviewed(scores.state, { id, level: computer.level, accuracy });
  if (change) scores.change(change);
}
