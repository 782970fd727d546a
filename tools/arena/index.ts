// Plays two players against each other over seeded layouts, each twice with the seats swapped.
import { playOut } from '#shared/minroob/computer/duel.ts';
import { dealStart } from '#shared/minroob/dealing/deal.ts';
import { DRAW, PLAYERS } from '#shared/minroob/position/types.ts';
import { lineOf, sceneOf, startGame } from '#shared/minroob/rules/game.ts';
import { seededRandom } from '#shared/random.ts';
import { range } from '#shared/values.ts';
import { processorMs } from './entrant.ts';
import { meanText } from './figures.ts';
import { luckAhead } from './luck.ts';
import { bestChances, openingsText } from './openings.ts';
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
  start,
  review,
  quick,
  'mine-keeps-turn': mineKeepsTurn,
} = await readOptions();
const tally = { won: 0, drawn: 0, lost: 0 };
const reviews: Reviewed[] = [];
const openings: number[][] = [];
let slowest = 0;

/** Over the two games on one layout: the first entrant's share of the points and of the luck, and the first mover's points. */
function playLayout(layout: number): { share: number; luck: number; first: number } {
  // Only a review has a use for the moves after a game is decided.
  const game = startGame(dealStart({ n, mines, start, first: 1 }, `${seed}-${layout}`), {
    mineKeepsTurn,
    endWhenDecided: !review,
  });
  let [points, luck, first] = [0, 0, 0];
  for (const seat of PLAYERS) {
    const random = seededRandom(`moves-${seed}-${layout}-${seat}`);
    const played = playOut(game, (position) => {
      const askedAt = processorMs();
      const move = entrants[position.turn === seat ? 0 : 1].move(position, random);
      slowest = Math.max(slowest, processorMs() - askedAt);
      return move;
    });
    const { outcome } = sceneOf(played);
    const result = outcome === DRAW ? 'drawn' : outcome === seat ? 'won' : 'lost';
    tally[result]++;
    points += { won: 1, drawn: 0.5, lost: 0 }[result];
    first += outcome === DRAW ? 0.5 : Number(outcome === 1);
    openings.push(bestChances(lineOf(played)));
    if (quick) continue;
    const lucks = luckAhead(1, lineOf(played), seededRandom(`luck-${seed}-${layout}-${seat}`));
    luck += seat === 1 ? lucks[0] : -lucks[0];
    if (review) reviews.push(reviewed(played, seat, lucks));
  }
  if (process.stderr.isTTY) process.stderr.write(`${2 * (layout + 1)} of ${games}\r`);
  return { share: points / 2, luck: luck / 2, first: first / 2 };
}

// The two games on a layout are not independent, so the interval is worked out over layouts.
const layouts = range(Math.ceil(games / 2)).map(playLayout);

console.log(
  `${players[0]} against ${players[1]} on ${n}³/${mines}, ${start} start, ${ms} ms a move, seed "${seed}"`,
);
console.log(
  `${2 * layouts.length} games: ${tally.won} won, ${tally.drawn} drawn, ${tally.lost} lost; slowest move ${slowest.toFixed(0)} ms`,
);
console.log(`Score ${meanText(layouts.map(({ share }) => share))}`);
if (!quick) console.log(`Without luck ${meanText(layouts.map(({ share, luck }) => share - luck))}`);
if (review) console.log(reviewsText(players, reviews));
console.log(`Whoever moved first scored ${meanText(layouts.map(({ first }) => first))}`);
console.log(openingsText(openings));
