import { openDialog, showScreen } from '../../../services/navigation.ts';
import { usePlatform } from '../../../services/platform.ts';
import { useFriend } from '../game/friend-store.ts';
import { Beacon } from './Beacon.tsx';
import { InviteDialog } from './InviteDialog.tsx';
import { followGame, invite, useInvitation } from './inviting.ts';

useInvitation.subscribe(({ secret }) => usePlatform.setState({ Beacon: secret ? Beacon : undefined }));

/** Takes up the invitation that the stored game has. */
export const resumeInvitation = followGame;

/** Shows the invitation, after making one if there is none. */
export function showInvitation(): void {
  const show = (): void => {
    showScreen('minroob');
    openDialog(InviteDialog);
  };
  if (!useFriend.getState().friend && usePlatform.getState().platform !== 'web') invite(show);
  else show();
}
