// What both ends of a visit show of it.
import { shownNames } from '#shared/minroob/match/names.ts';
import { opponentOf } from '#shared/minroob/position/types.ts';
import { currentT } from '../../../services/language.ts';
import { dismissNotices, showNotice } from '../../../services/notices.ts';
import { bridge, usePlatform } from '../../../services/platform.ts';
import { chime, playSound } from '../../../services/synth.ts';
import { useCurrentGame } from '../game/current-game.ts';
import { currentFriend, type Friendship, useFriend } from '../game/friend-store.ts';
import { ProposalBanner } from './ProposalBanner.tsx';

/** After the sound of the other's move. */
const YOUR_TURN = chime([76, 81], 0.12, 0.5, 0.4);
const KNOCK = chime([67, 67], 0.14, 0.2);

let wasOurTurn = false;

function callTurn(friend: Friendship | null): void {
  const scene = useCurrentGame.getState().table?.match.state.scene;
  const isPlaying = friend?.presence === 'here' || friend?.presence === 'away';
  const isOurTurn = isPlaying && scene?.outcome === null && scene.turn === friend.seat;
  if (isOurTurn === wasOurTurn) return;
  wasOurTurn = isOurTurn;
  void bridge.request('showTurn', isOurTurn);
  if (isOurTurn) playSound(YOUR_TURN);
}

function callProposal({ terms, seat }: Friendship, { terms: before }: Friendship): void {
  const match = useCurrentGame.getState().table?.match.state.match;
  if (!match) return;
  const values = { name: shownNames(match, currentT())[opponentOf(seat) - 1] };
  const isNew = terms.asked > before.asked;
  // An answer left beside the next request would seem to be about that.
  if (isNew) for (const code of ['agreed', 'declined'] as const) dismissNotices(code);
  if (isNew && terms.proposal?.by === opponentOf(seat)) playSound(KNOCK);
  if (terms.declined?.by === seat && (!before.declined || isNew)) showNotice({ code: 'declined', values });
  else if (before.proposal?.by === seat && !terms.proposal) {
    const isGranted = before.proposal.kind === 'help' ? match.help !== 'off' : terms.round > before.round;
    if (isGranted) showNotice({ code: 'agreed', values });
  }
}

export function showFriend(friend: Friendship | null): void {
  const before = currentFriend();
  useFriend.setState({ friend });
  if (!friend !== !before) usePlatform.setState({ Banner: friend ? ProposalBanner : undefined });
  callTurn(friend);
  if (friend && before) callProposal(friend, before);
}
