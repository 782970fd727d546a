import type { Navigation } from '../../services/navigation.ts';

/**
 * A dialog adds a spare step to the tab's history, for Back to take. If the dialog is closed otherwise the step stays, to
 * serve the next one, and Back passes over it: going back at that moment would race with what the dialog has started.
 */
export function closeDialogOnBack(navigation: Navigation): void {
  let underDialog = { state: {}, address: '' };
  navigation.subscribe(({ dialog }, before) => {
    if (!dialog || before.dialog) return;
    underDialog = { state: { ...history.state, isSpare: false }, address: location.href };
    if (history.state?.isSpare) return;
    history.replaceState({ ...underDialog.state, isBeforeSpare: true }, '');
    history.pushState({ ...underDialog.state, isSpare: true }, '');
  });
  addEventListener('popstate', (event) => {
    if (!event.state?.isBeforeSpare) return void (navigation.state.dialog && navigation.closeDialog());
    event.stopImmediatePropagation();
    if (navigation.state.dialog) {
      history.replaceState(underDialog.state, '', underDialog.address);
      navigation.closeDialog();
    } else {
      history.replaceState({ ...event.state, isBeforeSpare: false }, '');
      history.back();
    }
  });
}
