import { expect, it } from 'vitest';
import { fromGuestSchema, toGuestSchema } from '#shared/contracts/guest.ts';
import { sessionOf } from '#shared/data/session.ts';
import { dealGame } from '#shared/minroob/dealing/deal.ts';
import { invitationOfRematch, PROPOSALS } from '#shared/minroob/match/invitation.ts';
import { seriesOf } from '#shared/minroob/match/match.ts';
import { rematchSetup } from '#shared/minroob/match/setup.ts';
import { dealPosition } from '#shared/minroob/position/position.ts';
import { lineOf, startGame } from '#shared/minroob/rules/game.ts';
import { seededRandom } from '#shared/random.ts';
import { sessionSchema } from '#shared/store/games.ts';
import { GUEST_DOCUMENT } from '#shared/store/guest.ts';
import { gameWith, saved } from '#shared/testing/games.ts';
import { range } from '#shared/values.ts';
import { Sitting } from '../game/sitting.ts';
import { Guest } from './guest.ts';
import { Inviter } from './inviter.ts';
import { seatGuest } from './seating.ts';

const [SECRET, KEY] = ['a'.repeat(32), 'b'.repeat(32)];

/** Both ends, each with only what it has stored, and the messages that are under way between them. */
class Pair {
  toGuest: string[] = [];
  toInviter: string[] = [];
  stored = '';
  pass = {
    value: GUEST_DOCUMENT.fresh,
    change(change) {
      this.value = { ...this.value, ...change };
    },
  };
  sitting: Sitting;
  inviter: Inviter;
  guest: Guest;

  constructor(save) {
    const sitting = new Sitting(sessionOf('game', save));
    seatGuest(sitting, SECRET);
    this.seat(sitting.session());
    this.inviter.welcome(KEY, 'Bo');
    this.restartGuest();
  }

  seat(session) {
    this.inviter?.stop();
    const sitting = new Sitting(session);
    const keep = () => {
      this.stored = JSON.stringify(sitting.session());
    };
    const rematch = () => {
      const [{ match }, visit] = [sitting.table.match.state, invitationOfRematch(sitting.visit)];
      this.seat({
        ...sessionOf('next', { ...dealGame(rematchSetup(match), `${visit.serial}`), tally: seriesOf(match) }),
        visit,
      });
      this.inviter.tell();
    };
    this.sitting = sitting;
    this.inviter = new Inviter(sitting, {
      keep,
      rematch,
      send: (news) => this.toGuest.push(JSON.stringify(news)),
    });
    keep();
  }

  restartInviter() {
    this.seat(sessionSchema.parse(JSON.parse(this.stored)));
    this.guest.connected();
  }

  restartGuest() {
    this.guest = new Guest(this.pass, {
      send: (sync) => this.toInviter.push(JSON.stringify(sync)),
      changed() {},
    });
    this.guest.connected();
  }

  deliver(queue: string[], text: string) {
    if (queue === this.toGuest) this.guest.hear(toGuestSchema.parse(JSON.parse(text)));
    else this.inviter.hear(fromGuestSchema.parse(JSON.parse(text)));
  }

  settle() {
    this.guest.sync();
    while (this.toGuest.length + this.toInviter.length > 0)
      for (const queue of [this.toInviter, this.toGuest])
        for (const text of queue.splice(0)) this.deliver(queue, text);
  }

  /** One end as its player has it. */
  end(isGuest: boolean) {
    return isGuest
      ? { table: this.guest.table, terms: this.guest.terms, wish: (wish) => this.guest.wish(wish) }
      : { table: this.sitting.table, terms: this.inviter.visit, wish: (wish) => this.inviter.grant(1, wish) };
  }

  propose(isGuest: boolean, kind) {
    const { table, terms, wish } = this.end(isGuest);
    wish({ type: 'propose', kind, asked: terms.asked, round: terms.round, ply: table.steps.length });
  }

  answer(isGuest: boolean, isYes: boolean) {
    const { terms, wish } = this.end(isGuest);
    wish({ type: 'answer', asked: terms.asked, isYes });
  }

  play(...cells: number[]) {
    for (const cell of cells) {
      this.settle();
      this.end(this.sitting.table.scene.turn === 2).table.press(cell);
    }
    this.settle();
  }
}

const publicPart = ({ match }) => {
  const { line, played, names, tally, help } = match.state.match;
  return { line, played, names, tally, help, scene: match.state.scene };
};

it('ends 1,000 games with equal tables, over a link that drops, delays and repeats, and ends that restart', () => {
  const seen = { takeBacks: 0, rematches: 0, endings: 0, guestMoves: 0 };
  for (const seed of range(1000)) {
    const random = seededRandom(`visit ${seed}`);
    const rules = { mineKeepsTurn: seed % 2 === 0, endWhenDecided: seed % 5 === 0 };
    const pair = new Pair(
      saved(startGame(dealPosition(3, 3 + (seed % 3), `${seed}`, 1 + (seed % 2)), rules)),
    );
    const meant = new Set<string>();
    const act = (isGuest: boolean) => {
      const { table, terms, wish } = pair.end(isGuest);
      const [roll, cell] = [random.below(200), random.below(27)];
      if (!table) return;
      if (roll === 0) wish({ type: 'resign', game: terms.game });
      else if (roll < 30) pair.propose(isGuest, PROPOSALS[roll % 4]);
      else if (roll < 100 && terms.proposal) pair.answer(isGuest, roll < 80);
      else {
        if (isGuest) meant.add(`${terms.round} ${table.steps.length} ${cell}`);
        table.press(cell);
      }
    };
    const games = 1 + Number(seed % 4 === 0);
    while (!pair.sitting.table.match.state.isFinished || pair.inviter.visit.game + 1 < games) {
      const [{ round }, before] = [pair.inviter.visit, pair.sitting.table.steps];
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
      const { steps } = pair.sitting.table;
      if (pair.inviter.visit.round !== round) continue;
      const [added] = steps.slice(before.length);
      if (before.some(({ cell }, ply) => steps[ply]?.cell !== cell)) expect.fail(`seed ${seed} lost a move`);
      if (added?.player === 2 && !meant.has(`${round} ${before.length} ${added.cell}`))
        expect.fail(`seed ${seed} made up a move`);
      seen.guestMoves += Number(added?.player === 2);
    }
    pair.settle();
    expect(publicPart(pair.guest.table), `seed ${seed}`).toEqual(publicPart(pair.sitting.table));
    expect(pair.guest.pending).toBeNull();
    const { game, round } = pair.inviter.visit;
    seen.takeBacks += round - game;
    seen.rematches += game;
    seen.endings += Number(pair.sitting.table.match.state.match.line.ending !== undefined);
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(100);
});

it('says the same over two layouts for as long as they have shown the same', () => {
  const [one, other] = [124, 120].map((hidden) => {
    const said: string[] = [];
    const pair = new Pair(saved(gameWith(5, [0, 2, 31, hidden]), { seed: `${hidden}` }));
    const deliver = pair.deliver.bind(pair);
    pair.deliver = (queue, text) => said.push(text) && deliver(queue, text);
    pair.play(1, 0, 6, 31);
    pair.sitting.table.marker.mark(hidden);
    pair.propose(true, 'take-back');
    pair.settle();
    pair.answer(false, true);
    pair.restartGuest();
    pair.play(2);
    expect(pair.guest.table.steps.map(({ cell }) => cell)).toEqual([1, 0, 6, 2]);
    expect(pair.guest.session()).toBeNull();
    return said;
  });
  expect(one).toEqual(other);
});

it('grants a guest only what its seat may do', () => {
  const pair = new Pair(saved(gameWith(3, [0, 13, 26])));
  const tryAll = (...wishes) => {
    const before = publicPart(pair.sitting.table);
    for (const wish of wishes) pair.inviter.grant(2, wish);
    expect(publicPart(pair.sitting.table)).toEqual(before);
  };
  const move = (ply, cell) => ({ type: 'move', round: 0, ply, cell });
  tryAll(move(0, 13));
  pair.play(1);
  tryAll(move(0, 13), move(1, 1), move(1, 27), { ...move(1, 13), round: 1 }, { type: 'resign', game: 1 });
  for (const kind of PROPOSALS) {
    pair.propose(true, kind);
    pair.settle();
    expect(pair.inviter.visit.proposal).toEqual(kind === 'help' ? { kind, by: 2 } : null);
    tryAll({ type: 'answer', asked: pair.inviter.visit.asked, isYes: true });
  }
  expect([pair.guest.table.rights, pair.sitting.table.rights]).toMatchObject(
    range(2).map(() => ({ save: false, odds: false, undo: false })),
  );
});

it('gives the guest a save of its own once the game has ended', () => {
  const pair = new Pair(saved(gameWith(3, [0, 13, 26])));
  pair.play(1, 13, 0, 26);
  const { save } = sessionSchema.parse(pair.guest.session());
  expect(lineOf(save)).toEqual(pair.sitting.table.match.state.match.line);
  expect(save.names).toEqual(['', 'Bo']);
});
