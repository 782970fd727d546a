import { expect, it } from 'vitest';
import { sessionOf } from '../data/session.ts';
import { PROPOSALS } from '../minroob/match/invitation.ts';
import { isSureOfTurn, rightsOf, seatHere } from '../minroob/match/rights.ts';
import { NO_DATED_MARKS, withMark } from '../minroob/position/marks.ts';
import { lineOf } from '../minroob/rules/game.ts';
import { Friends } from '../testing/friends.ts';
import { gameWith, saved } from '../testing/games.ts';
import { saveOfGuest } from './guest-client.ts';
import { REMATCH_WAIT_MS } from './hosted-games.ts';
import { recallOf } from './results.ts';

const publicPart = ({ match }) => {
  const { line, played, names, tally, help } = match.state.match;
  return { line, played, names, tally, help, scene: match.state.scene };
};
const stepsOf = ({ match }) => match.state.match.line.steps;

it('says the same over two layouts for as long as they have shown the same', () => {
  const [one, other] = [124, 120].map((hidden) => {
    const pair = new Friends(saved(gameWith(5, [0, 2, 31, hidden]), { seed: `${hidden}` }));
    pair.play(1, 0, 6, 31);
    pair.hosted.act({ type: 'mark', marks: withMark(NO_DATED_MARKS, [hidden], 'mine', 0) });
    pair.end(true).act({ type: 'propose', kind: 'take-back' });
    pair.settle();
    pair.hosted.act({ type: 'answer', isYes: true });
    pair.openTab(pair.invitation.secret);
    pair.settle();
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
    expect(rightsOf(pair.end(isGuest).match.state, seatHere(pair.end(isGuest).match.state))).toMatchObject({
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
    pair.openTab(pair.invitation.secret);
    pair.settle();
    expect([pair.invitation.proposal, fateOf(true)]).toEqual([null, 'lapsed']);
    pair.openTab(pair.invitation.secret);
    pair.settle();
    expect(fateOf(true)).toBeUndefined();
  },
);

it('lets a proposal be withdrawn while it is still on its way, however often it arrives', () => {
  for (const isRepeated of [false, true]) {
    const { pair } = underWay();
    pair.end(true).act({ type: 'propose', kind: 'help' });
    pair.end(true).act({ type: 'withdraw' });
    if (isRepeated) pair.toInviter.push(...pair.toInviter);
    pair.settle();
    expect(pair.invitation.proposal).toBeNull();
  }
});

it('sends all that a guest did while cut off, in order, and takes one move and one request', () => {
  const { pair, fateOf } = underWay();
  pair.hosted.act({ type: 'move', cell: 3 });
  pair.hosted.act({ type: 'propose', kind: 'help' });
  pair.settle();
  pair.cutOff();
  const guest = pair.end(true);
  guest.act({ type: 'answer', isYes: true });
  guest.act({ type: 'propose', kind: 'take-back' });
  guest.act({ type: 'propose', kind: 'help' });
  for (const cell of [4, 5]) guest.act({ type: 'move', cell });
  expect(guest.match.state.friend.pending).toMatchObject([
    { type: 'answer' },
    { kind: 'take-back' },
    { cell: 4 },
  ]);
  expect(isSureOfTurn(guest.match.state)).toBe(false);
  pair.settle();
  expect([fateOf(false), fateOf(true), stepsOf(guest).at(-1).cell]).toEqual(['agreed', 'lapsed', 4]);
});

it('tells a guest whose move came too late', () => {
  const { pair } = underWay();
  const events = [];
  pair.play(3);
  pair.end(true).match.events.on(({ type }) => events.push(type));
  pair.cutOff();
  pair.end(true).act({ type: 'move', cell: 4 });
  pair.hosted.act({ type: 'resign' });
  pair.settle();
  expect(events).toEqual(['ended', 'move-dropped']);
});

it('keeps a guest’s marks for each game', () => {
  const { pair } = underWay();
  const marks = withMark(NO_DATED_MARKS, [7], 'mine', 0);
  pair.end(true).act({ type: 'mark', marks });
  pair.host.games.start(saved(gameWith(3, [1])));
  pair.host.games.invite();
  pair.join('Bo');
  expect(pair.end(true).match.state.match.marks).toEqual(NO_DATED_MARKS);
  pair.host.games.open(pair.host.library.recentGames()[0]);
  pair.openTab(pair.invitation.secret);
  pair.settle();
  expect(pair.end(true).match.state.match.marks).toEqual(marks);
});

function finished(fields = {}) {
  const pair = new Friends(saved(gameWith(3, [0]), fields));
  pair.play(0);
  return pair;
}

it('listens for as long as a rematch is asked for, and invites again once it has stopped', () => {
  const pair = finished();
  pair.cutOff();
  pair.hosted.act({ type: 'propose', kind: 'rematch' });
  pair.host.clock.pass(2 * REMATCH_WAIT_MS);
  expect(pair.invitation.proposal).toEqual({ kind: 'rematch', by: 1 });
  pair.hosted.act({ type: 'withdraw' });
  pair.host.clock.pass(REMATCH_WAIT_MS);
  expect(pair.invitation).toBeNull();
  pair.hosted.act({ type: 'propose', kind: 'rematch' });
  expect(pair.hosted.match.state).toMatchObject({
    isFinished: false,
    friend: { presence: 'invited', seat: 1 },
  });
});

it.each([true, false])(
  'tells the asker when a new game ends a request for a rematch (the guest: %s)',
  (isGuest) => {
    const pair = finished();
    const guest = pair.end(true);
    pair.end(isGuest).act({ type: 'propose', kind: 'rematch' });
    pair.settle();
    pair.host.games.start(saved(gameWith(3, [1])));
    for (const packet of pair.toGuest.splice(0)) pair.deliver(packet);
    expect([guest.match.state.friend.fate?.fate, pair.host.notices[0]]).toEqual(
      isGuest ? ['lapsed', undefined] : [undefined, 'lapsed'],
    );
  },
);

it('keeps names with people', () => {
  const unnamed = new Friends(saved(gameWith(3, [0, 13]), { names: ['Ann', 'Typed earlier'] }), '');
  expect(unnamed.hosted.match.state.match.names).toEqual(['Ann', '']);

  const { pair: handedOn } = underWay();
  handedOn.hosted.act({ type: 'end-invitation', computer: null });
  expect(handedOn.hosted.match.state.match.names).toEqual(['', '']);

  const pair = finished({ names: ['Ann', ''] });
  const file = saveOfGuest(pair.end(true), 0);
  const loaded = pair.host.games.open(sessionOf('loaded', file));
  loaded.act(
    recallOf(
      file,
      pair.host.library.recentGames().map(({ save }) => save),
    ),
  );
  pair.host.games.invite();
  expect(pair.hosted.match.state).toMatchObject({ friend: { seat: 1 }, match: { names: ['Ann', ''] } });
});

it('takes no move from a guest whose inviter has left', () => {
  const { pair } = underWay();
  pair.play(3);
  pair.tab.joining.client.setWhereabouts({ presence: 'left', absence: 'quit' });
  pair.end(true).act({ type: 'move', cell: 4 });
  expect(pair.tab.joining.client.pending).toEqual([]);
});
