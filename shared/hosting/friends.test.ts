import { expect, it } from 'vitest';
import { PROPOSALS } from '../minroob/match/invitation.ts';
import { rightsOf } from '../minroob/match/rights.ts';
import { NO_DATED_MARKS, withMark } from '../minroob/position/marks.ts';
import { dealPosition } from '../minroob/position/position.ts';
import { lineOf, startGame } from '../minroob/rules/game.ts';
import { seededRandom } from '../random.ts';
import { Friends } from '../testing/friends.ts';
import { gameWith, saved } from '../testing/games.ts';
import { range } from '../values.ts';
import { saveOfGuest } from './guest-client.ts';

const publicPart = ({ match }) => {
  const { line, played, names, tally, help } = match.state.match;
  return { line, played, names, tally, help, scene: match.state.scene };
};
const stepsOf = ({ match }) => match.state.match.line.steps;

it('ends 1,000 games with equal tables, over a link that drops, delays and repeats, and ends that restart', () => {
  const seen = { takeBacks: 0, rematches: 0, endings: 0, guestMoves: 0 };
  for (const seed of range(1000)) {
    const random = seededRandom(`visit ${seed}`);
    const rules = { mineKeepsTurn: seed % 2 === 0, endWhenDecided: seed % 5 === 0 };
    const pair = new Friends(
      saved(startGame(dealPosition(3, 3 + (seed % 3), `${seed}`, 1 + (seed % 2)), rules)),
    );
    const meant = new Set<string>();
    const act = (isGuest: boolean) => {
      const [end, roll, cell] = [pair.end(isGuest), random.below(200), random.below(27)];
      if (!end) return;
      const { terms, seat } = end.match.state.friend;
      if (roll === 0) end.act({ type: 'resign', player: seat });
      else if (roll < 30) end.act({ type: 'propose', kind: PROPOSALS[roll % 4] });
      else if (roll < 100 && terms.proposal) end.act({ type: 'answer', isYes: roll < 80 });
      else {
        if (isGuest) meant.add(`${terms.round} ${stepsOf(end).length} ${cell}`);
        end.act({ type: 'move', cell });
      }
    };
    const games = 1 + Number(seed % 4 === 0);
    while (!pair.hosted.match.state.isFinished || pair.invitation.game + 1 < games) {
      const [{ round }, before] = [pair.invitation, stepsOf(pair.hosted)];
      const roll = random.below(100);
      const queue = roll % 2 ? pair.toGuest : pair.toInviter;
      if (roll === 0) pair.restartInviter();
      else if (roll === 1) pair.restartGuest();
      else if (roll < 10) pair.guest.sync();
      else if (roll < 45) act(roll % 2 === 0);
      else if (queue.length > 0) {
        const at = random.below(queue.length);
        const [text] = roll < 55 ? [queue[at]] : queue.splice(at, 1);
        if (roll < 88) pair.deliver(queue, text);
      }
      // Within a round no move is lost, and a guest's move lands only on the position that it was made in.
      const steps = stepsOf(pair.hosted);
      if (pair.invitation.round !== round) continue;
      const [added] = steps.slice(before.length);
      if (before.some(({ cell }, ply) => steps[ply]?.cell !== cell)) expect.fail(`seed ${seed} lost a move`);
      if (added?.player === 2 && !meant.has(`${round} ${before.length} ${added.cell}`))
        expect.fail(`seed ${seed} made up a move`);
      seen.guestMoves += Number(added?.player === 2);
    }
    pair.settle();
    expect(publicPart(pair.end(true)), `seed ${seed}`).toEqual(publicPart(pair.hosted));
    expect(pair.guest.pending).toBeNull();
    const { game, round } = pair.invitation;
    seen.takeBacks += round - game;
    seen.rematches += game;
    seen.endings += Number(pair.hosted.match.state.match.line.ending !== undefined);
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(100);
});

it('says the same over two layouts for as long as they have shown the same', () => {
  const [one, other] = [124, 120].map((hidden) => {
    const pair = new Friends(saved(gameWith(5, [0, 2, 31, hidden]), { seed: `${hidden}` }));
    pair.play(1, 0, 6, 31);
    pair.hosted.match.note({ marks: withMark(NO_DATED_MARKS, [hidden], 'mine', 0) });
    pair.end(true).act({ type: 'propose', kind: 'take-back' });
    pair.settle();
    pair.hosted.act({ type: 'answer', isYes: true });
    pair.restartGuest();
    pair.play(2);
    expect(stepsOf(pair.end(true)).map(({ cell }) => cell)).toEqual([1, 0, 6, 2]);
    expect(saveOfGuest(pair.end(true), 0)).toBeNull();
    return pair.delivered;
  });
  expect(one).toEqual(other);
});

it('grants a guest only what its seat may do, whatever its page asks for', () => {
  const pair = new Friends(saved(gameWith(3, [0, 13, 26])));
  const ask = (request) =>
    pair.hosted.hearGuest({
      type: 'guest-said',
      sync: { type: 'sync', round: 0, ply: 0, helpedIn: null, request },
    });
  const tryAll = (...requests) => {
    const before = publicPart(pair.hosted);
    requests.forEach(ask);
    expect(publicPart(pair.hosted)).toEqual(before);
  };
  const move = (ply, cell) => ({ type: 'move', round: 0, ply, cell });
  tryAll(move(0, 13));
  pair.play(1);
  tryAll(move(0, 13), move(1, 1), move(1, 27), { ...move(1, 13), round: 1 }, { type: 'resign', game: 1 });
  for (const kind of PROPOSALS) {
    ask({ type: 'propose', kind, asked: pair.invitation.asked, round: 0, ply: 1 });
    expect(pair.invitation.proposal).toEqual(kind === 'help' ? { kind, by: 2 } : null);
    tryAll({ type: 'answer', asked: pair.invitation.asked, isYes: true });
  }
  for (const isGuest of [true, false])
    expect(rightsOf(pair.end(isGuest).match.state)).toMatchObject({
      save: false,
      odds: false,
      rewind: false,
    });
});

it('gives the guest a save of its own once the game has ended', () => {
  const pair = new Friends(saved(gameWith(3, [0, 13, 26])));
  pair.play(1, 13, 0, 26);
  const save = saveOfGuest(pair.end(true), 0);
  expect(lineOf(save)).toEqual(pair.hosted.match.state.match.line);
  expect(save.names).toEqual(['', 'Bo']);
});
