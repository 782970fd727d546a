// Several games between one inviter and one browser, over a link that drops, delays and repeats, with ends that restart and go away.
import { expect, it } from 'vitest';
import { PROPOSALS } from '../minroob/match/invitation.ts';
import { isSureOfTurn, proposalBy, rightsOf } from '../minroob/match/rights.ts';
import { dealPosition } from '../minroob/position/position.ts';
import { startGame } from '../minroob/rules/game.ts';
import { seededRandom } from '../random.ts';
import { Friends } from '../testing/friends.ts';
import { saved } from '../testing/games.ts';
import { range } from '../values.ts';
import { REMATCH_WAIT_MS } from './hosted-games.ts';

const publicPart = ({ match }) => {
  const { line, played, names, tally } = match.state.match;
  return { line, played, names, tally, scene: match.state.scene };
};
const stepsOf = ({ match }) => match.state.match.line.steps;
const gameOn = (tab) => tab.joining.client.state.game;

function dealt(seed: string, variant: number) {
  const rules = { mineKeepsTurn: variant % 2 === 0, endWhenDecided: variant % 5 === 0 };
  return saved(startGame(dealPosition(3, 3 + (variant % 3), seed, 1 + (variant % 2)), rules));
}

/** Plays one seed, checking as it goes, and counts what came up. */
function playOut(seed: number, count: (what: string) => void) {
  const random = seededRandom(`friends ${seed}`);
  const pair = new Friends(dealt(`${seed}`, seed));
  const { host } = pair;
  const fail = (why: string) => expect.fail(`seed ${seed}: ${why}`);
  const meant = new Set<string>();
  /** By link, what the guest has asked and has not heard about. */
  const asks = new Map<string, { kind: string; after: number }>();

  function act(isGuest: boolean) {
    const [end, roll, cell] = [pair.end(isGuest), random.below(200), random.below(27)];
    const friend = end?.match.state.friend;
    if (!friend) return;
    const { secret, round } = { ...friend.invitation, secret: pair.invitation.secret };
    const rights = rightsOf(end.match.state, friend.seat);
    if (roll < 3) end.act({ type: 'resign' });
    else if (roll < 9) {
      if (isGuest && rights.withdraw) asks.delete(secret);
      end.act({ type: 'withdraw' });
    } else if (roll < 50) {
      const kind = PROPOSALS[roll % 4];
      if (isGuest && rights.propose[kind]) asks.set(secret, { kind, after: friend.invitation.serial });
      end.act({ type: 'propose', kind });
    } else if (roll < 120 && rights.answer) end.act({ type: 'answer', isYes: roll < 100 });
    else {
      if (isGuest) meant.add(`${secret} ${round} ${stepsOf(end).length} ${cell}`);
      end.act({ type: 'move', cell });
    }
    if (
      isGuest &&
      !friend.pending.every((request, at) => pair.tab.joining.client.pending[at]?.type === request.type)
    )
      fail('something that waited was erased');
  }

  function changeGame() {
    const waiting = host.library.recentGames().filter(({ visit }) => visit);
    const roll = random.below(4);
    if (roll === 0 && pair.hosted.invitation) pair.hosted.act({ type: 'end-invitation', computer: null });
    else if (roll < 3 && waiting.length > 0) {
      host.games.open(waiting[random.below(waiting.length)]);
      count('resumed');
    } else {
      host.games.start(dealt(`${seed} ${random.below(1e9)}`, random.below(30)));
      host.games.invite();
    }
  }

  function hearFates() {
    for (const [secret, { after }] of asks)
      if (gameOn(pair.tabs.get(secret))?.match.state.friend.fate?.serial > after) {
        asks.delete(secret);
        count('answered');
      }
  }

  function checkAtRest() {
    pair.settle();
    hearFates();
    const putAside = host.library.putAsideSecrets();
    for (const tab of pair.tabs.values()) {
      const [game, { stage }] = [gameOn(tab), tab.joining.state];
      const friend = game?.match.state.friend;
      if (tab === pair.tab) {
        expect(publicPart(game), `seed ${seed}`).toEqual(publicPart(pair.hosted));
        expect(friend).toMatchObject({
          presence: 'here',
          pending: [],
          invitation: { proposal: pair.invitation.proposal },
        });
        const asked = asks.get(tab.secret);
        if (asked && proposalBy(friend, friend.seat)?.kind !== asked.kind)
          fail('a request ended without a word');
        continue;
      }
      if (game && isSureOfTurn(game.match.state)) fail('"Your turn" in a game that is not on the table');
      if (putAside.includes(tab.secret) && tab.isClosed)
        fail('the page of a game that is put aside has stopped trying');
      if (!pair.hosted.invitation) continue;
      if (putAside.includes(tab.secret) !== (stage === 'put-aside')) fail(`a page wrongly says "${stage}"`);
      if (stage !== 'put-aside' && game && asks.has(tab.secret))
        fail('a request outlived its link without a word');
    }
    const guest = pair.end(true);
    if (!guest || !isSureOfTurn(guest.match.state)) return;
    const [before, cell] = [stepsOf(pair.hosted).length, guest.match.state.scene.cells.indexOf(null)];
    guest.act({ type: 'move', cell });
    pair.settle();
    if (stepsOf(pair.hosted)[before]?.cell !== cell) fail('a guest who was shown "Your turn" could not move');
  }

  function step() {
    const roll = random.below(200);
    const queue = roll % 2 ? pair.toGuest : pair.toInviter;
    if (roll < 2) pair.killInviter();
    else if (roll < 4) changeGame();
    else if (roll < 6 && pair.tab) pair.openTab(pair.tab.secret);
    else if (roll < 10) pair.cutOff(random.below(2) * 60_000);
    else if (roll < 12) host.clock.pass(REMATCH_WAIT_MS);
    else if (roll < 30) host.clock.pass(0);
    else if (roll < 42) pair.tab?.listener.retry();
    else if (roll < 110) act(roll % 2 === 0);
    else if (queue.length > 0) {
      const at = random.below(queue.length);
      const [packet] = roll < 120 ? [queue[at]] : queue.splice(at, 1);
      if (roll < 190) pair.deliver(packet);
    }
  }

  for (const turn of range(400)) {
    const [before, hosted, steps] = [pair.hosted.invitation, pair.hosted, stepsOf(pair.hosted)];
    step();
    hearFates();
    const now = pair.hosted.invitation;
    if (now && now.secret === before?.secret) {
      if (now.game > before.game) count('rematch');
      else if (now.round > before.round) count('take-back');
      else if (hosted === pair.hosted) {
        // Within a round no move is lost, and a guest's move lands only on the position that it was made in.
        const added = stepsOf(hosted)[steps.length];
        if (steps.some((each, ply) => stepsOf(hosted)[ply] !== each)) fail('a move was lost');
        if (
          added?.player === now.seat &&
          !meant.has(`${now.secret} ${now.round} ${steps.length} ${added.cell}`)
        )
          fail('a move was made up');
      }
      const mines = `${pair.hosted.session().save.start.mines}`;
      if (
        now.round > before.round &&
        now.game === before.game &&
        host.library.recentGames().some(({ save }) => `${save.start.mines}` === mines)
      )
        fail('a copy in Recent Games shows the mines of a friend’s game');
    }
    if (now && !pair.tab) pair.join('Bo');
    if (turn % 50 === 49) checkAtRest();
  }
}

it('keeps both ends true, answers every request and never gets stuck', { timeout: 60_000 }, () => {
  const seen = { resumed: 0, answered: 0, rematch: 0, 'take-back': 0 };
  for (const seed of range(250)) playOut(seed, (what) => seen[what]++);
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(30);
});
