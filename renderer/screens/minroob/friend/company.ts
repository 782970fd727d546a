// What both ends of a visit show of it.
import { shownNames } from '#shared/minroob/names.ts';
import { opponentOf } from '#shared/minroob/types.ts';
import { currentT } from '../../../services/language.ts';
import { showNotice } from '../../../services/notices.ts';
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
  if (terms.asked > before.asked && terms.proposal?.by === opponentOf(seat)) playSound(KNOCK);
  if (match && terms.declined?.by === seat && (!before.declined || terms.asked > before.asked))
    showNotice({ code: 'declined', values: { name: shownNames(match, currentT())[opponentOf(seat) - 1] } });
}

export function showFriend(friend: Friendship | null): void {
  const before = currentFriend();
  useFriend.setState({ friend });
  if (!friend !== !before) usePlatform.setState({ Banner: friend ? ProposalBanner : undefined });
  callTurn(friend);
  if (friend && before) callProposal(friend, before);
}
