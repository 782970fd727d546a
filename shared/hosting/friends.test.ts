import { expect, it } from 'vitest';
import { sessionOf } from '../data/session.ts';
import { PROPOSALS } from '../minroob/match/invitation.ts';
import { rightsOf } from '../minroob/match/rights.ts';
import { NO_DATED_MARKS, withMark } from '../minroob/position/marks.ts';
import { dealPosition } from '../minroob/position/position.ts';
import { lineOf, startGame } from '../minroob/rules/game.ts';
import { seededRandom } from '../random.ts';
import { Friends } from '../testing/friends.ts';
import { gameWith, saved } from '../testing/games.ts';
import { testPorts } from '../testing/hosting.ts';
import { range } from '../values.ts';
import { saveOfGuest } from './guest-client.ts';
import { HostedGame } from './hosted-game.ts';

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
      else if (roll < 4) end.act({ type: 'withdraw' });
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
    expect(pair.end(true).match.state.friend.terms).toEqual(pair.hosted.match.state.friend.terms);
    expect(pair.invitation.isResultTold ?? false).toBe(pair.hosted.match.state.isFinished);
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
      sync: { serial: null, round: 0, ply: 0, helpedIn: null, request },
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
    ask({
      type: 'propose',
      kind,
      serial: pair.invitation.serial,
      asked: pair.invitation.asked,
      round: 0,
      ply: 1,
    });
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

function underWay() {
  const pair = new Friends(saved(gameWith(3, [0, 13, 26])));
  pair.play(1, 2);
  return { pair, fateOf: (isGuest) => pair.end(isGuest).match.state.friend.fate?.fate };
}

it.each([
  ['take-back', 'help', [undefined, 'crossed']],
  ['take-back', 'take-back', [undefined, 'crossed']],
  ['help', 'help', ['agreed', 'agreed']],
])('answers both when the inviter asks for %s as the guest asks for %s', (own, theirs, fates) => {
  const { pair, fateOf } = underWay();
  pair.end(true).act({ type: 'propose', kind: theirs });
  pair.hosted.act({ type: 'propose', kind: own });
  pair.settle();
  expect([fateOf(false), fateOf(true)]).toEqual(fates);
  expect(pair.invitation.proposal).toEqual(fates[0] ? null : { kind: own, by: 1 });
});

it.each([true, false])(
  'tells the asker once that a move has overtaken them (it had arrived: %s)',
  (hasArrived) => {
    const { pair, fateOf } = underWay();
    pair.end(true).act({ type: 'propose', kind: 'take-back' });
    if (hasArrived) pair.settle();
    pair.hosted.act({ type: 'move', cell: 3 });
    pair.restartGuest();
    pair.settle();
    expect([pair.invitation.proposal, fateOf(true)]).toEqual([null, 'lapsed']);
    pair.restartGuest();
    pair.settle();
    expect(fateOf(true)).toBeUndefined();
  },
);

it('lets a proposal be withdrawn while it is still on its way, in whatever order the two arrive', () => {
  for (const isReversed of [false, true]) {
    const { pair } = underWay();
    pair.end(true).act({ type: 'propose', kind: 'help' });
    pair.end(true).act({ type: 'withdraw' });
    if (isReversed) pair.toInviter.reverse();
    pair.settle();
    expect(pair.invitation.proposal).toBeNull();
  }
});

it('settles every proposal that is not withdrawn, whatever both do over a bad link', () => {
  const fates = new Set();
  for (const seed of range(300)) {
    const random = seededRandom(`asks ${seed}`);
    const { pair } = underWay();
    const isGuest = seed % 2 === 0;
    const [asker, other] = [pair.end(isGuest), pair.end(!isGuest)];
    asker.act({ type: 'propose', kind: seed % 4 < 2 ? 'take-back' : 'help' });
    for (const _ of range(8)) {
      const [roll, queue] = [random.below(8), random.below(2) ? pair.toGuest : pair.toInviter];
      if (roll === 0) other.act({ type: 'propose', kind: PROPOSALS[random.below(4)] });
      else if (roll === 1) other.act({ type: 'move', cell: 3 + random.below(5) });
      else if (roll === 2) other.act({ type: 'answer', isYes: random.below(2) === 0 });
      else if (roll === 3) queue.shift();
      else if (queue.length > 0) pair.deliver(queue, roll === 4 ? queue[0] : queue.pop());
    }
    pair.settle();
    const { friend } = asker.match.state;
    expect(friend.terms.proposal?.by === friend.seat || Boolean(friend.fate), `seed ${seed}`).toBe(true);
    fates.add(friend.fate?.fate);
  }
  expect([...fates]).toEqual(expect.arrayContaining(['agreed', 'declined', 'lapsed', 'crossed']));
});

it('keeps a friend’s seat in a save, and gives it to the next guest without the name', () => {
  const pair = new Friends(
    saved(gameWith(3, [0, 13, 26]), { names: ['', 'Ann'], computer: { seat: 1, level: 'easy' } }),
  );
  pair.play(1);
  const resumed = new HostedGame(sessionOf('again', pair.hosted.session().save), testPorts());
  resumed.invite('c'.repeat(32));
  expect([resumed.invitation.seat, resumed.match.state.match.names]).toEqual([1, ['', 'Ann']]);
});

it('takes no move from a guest whose inviter has left', () => {
  const { pair } = underWay();
  pair.play(3);
  pair.guest.setWhereabouts({ presence: 'left', absence: 'quit' });
  pair.end(true).act({ type: 'move', cell: 4 });
  expect(pair.guest.pending).toBeNull();
});
