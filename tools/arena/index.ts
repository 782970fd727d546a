// Plays two players against each other over seeded layouts, each twice with the seats swapped.
import { playOut } from '#shared/minroob/computer/duel.ts';
import { lineOf, sceneOf, startGame } from '#shared/minroob/game.ts';
import { dealPosition } from '#shared/minroob/position.ts';
import { DRAW, PLAYERS } from '#shared/minroob/types.ts';
import { seededRandom } from '#shared/random.ts';
import { range } from '#shared/values.ts';
import { processorMs } from './entrant.ts';
import { meanText } from './figures.ts';
import { luckAhead } from './luck.ts';
import { readOptions } from './options.ts';
import { type Reviewed, reviewed, reviewsText } from './reviews.ts';

const {
  players,
  entrants,
  games,
  n,
  mines,
  ms,
  seed,
  review,
  'mine-keeps-turn': mineKeepsTurn,
} = await readOptions();
const tally = { won: 0, drawn: 0, lost: 0 };
const reviews: Reviewed[] = [];
let slowest = 0;

/** The first player's share of the points over the two games on one layout, and of the luck. */
function playLayout(layout: number): { share: number; luck: number } {
  // Only a review has a use for the moves after a game is decided.
  const start = startGame(dealPosition(n, mines, `${seed}-${layout}`, 1), {
    mineKeepsTurn,
    endWhenDecided: !review,
  });
  let [points, luck] = [0, 0];
  for (const seat of PLAYERS) {
    const random = seededRandom(`moves-${seed}-${layout}-${seat}`);
    const played = playOut(start, (view) => {
      const askedAt = processorMs();
      const move = entrants[view.turn === seat ? 0 : 1].move(view, random);
      slowest = Math.max(slowest, processorMs() - askedAt);
      return move;
    });
    const { outcome } = sceneOf(played);
    const result = outcome === DRAW ? 'drawn' : outcome === seat ? 'won' : 'lost';
    tally[result]++;
    points += { won: 1, drawn: 0.5, lost: 0 }[result];
    const lucks = luckAhead(1, lineOf(played), seededRandom(`luck-${seed}-${layout}-${seat}`));
    luck += seat === 1 ? lucks[0] : -lucks[0];
    if (review) reviews.push(reviewed(played, seat, lucks));
  }
  if (process.stderr.isTTY) process.stderr.write(`${2 * (layout + 1)} of ${games}\r`);
  return { share: points / 2, luck: luck / 2 };
}

// The two games on a layout are not independent, so the interval is worked out over layouts.
const layouts = range(Math.ceil(games / 2)).map(playLayout);

console.log(`${players[0]} against ${players[1]} on ${n}³/${mines}, ${ms} ms a move, seed "${seed}"`);
console.log(
  `${2 * layouts.length} games: ${tally.won} won, ${tally.drawn} drawn, ${tally.lost} lost; slowest move ${slowest.toFixed(0)} ms`,
);
console.log(`Score ${meanText(layouts.map(({ share }) => share))}`);
console.log(`Without luck ${meanText(layouts.map(({ share, luck }) => share - luck))}`);
if (review) console.log(reviewsText(players, reviews));
