import { useCallback, useEffect, useRef, useState } from 'react';
import { type Action, actionOfKey, isHoldable } from '#shared/blocks/controls.ts';
import type { Mode } from '#shared/blocks/state.ts';
import { isActionKey, isBareKey, isOnControl, stepFocus } from '../../controls/keyboard.ts';
import { useWindowEvent } from '../../controls/use-window-event.ts';
import { useServices } from '../../services/hooks.ts';
import type { Navigation } from '../../services/navigation.ts';
import { useBlocksSession } from './blocks-context.ts';
import type { BlocksSession } from './blocks-session.ts';
import type { Phase } from './blocks-view.ts';
import { connectedGamepads, GamepadPoller } from './gamepad.ts';

const MENU_POLL_MS = 50;

function moveMenuFocus(by: number): void {
  stepFocus('.well-menu :is(button:enabled, input:checked)', by);
}

function onMenuAction(session: BlocksSession): void {
  const actions: Record<Phase, () => void> = {
    countdown: () => session.pause(),
    playing: () => session.pause(),
    paused: () => session.resume(),
    over: () => session.quitToTitle(),
    title: () => session.game?.ending === null && session.chooseMode(session.game?.mode as Mode),
  };
  actions[session.state.phase]();
}

function onGamepad(session: BlocksSession, navigation: Navigation, action: Action, isDown: boolean): void {
  if (!document.hasFocus()) return;
  if (navigation.state.dialog) {
    if (isDown && (action === 'menu' || action === 'ccw')) navigation.closeDialog();
  } else if (action === 'menu' || action === 'restart') {
    if (isDown) action === 'menu' ? onMenuAction(session) : session.restartByKey();
  } else if (session.isRunning()) session.press(action, isDown, performance.now());
  else if (isDown) steerMenu(action);
}

function steerMenu(action: Action): void {
  const focused = document.activeElement as HTMLElement;
  const sideways = {
    left: focused.closest('label')?.previousElementSibling,
    right: focused.closest('label')?.nextElementSibling,
  };
  if (action === 'left' || action === 'right') {
    const choice = sideways[action]?.querySelector('input');
    choice?.focus();
    choice?.click();
  } else if (action === 'cw') focused.click();
  else if (action === 'hard-drop' || action === 'soft-drop') moveMenuFocus(action === 'soft-drop' ? 1 : -1);
}

/** Runs the frames while the game is playing, and none at any other time. */
function useFrames(phase: Phase, gamepad: GamepadPoller): void {
  const session = useBlocksSession();
  const { navigation } = useServices();
  const [hasGamepad, setHasGamepad] = useState(() => connectedGamepads().length > 0);
  useWindowEvent('gamepadconnected', () => setHasGamepad(true));
  useWindowEvent('gamepaddisconnected', () => {
    setHasGamepad(connectedGamepads().length > 0);
    session.pause();
  });
  useEffect(() => {
    const poll = (): void => gamepad.poll((action, isDown) => onGamepad(session, navigation, action, isDown));
    if (phase !== 'playing') {
      const timer = hasGamepad ? setInterval(poll, MENU_POLL_MS) : undefined;
      return () => clearInterval(timer);
    }
    let frame = requestAnimationFrame(function onFrame() {
      frame = requestAnimationFrame(onFrame);
      if (hasGamepad) poll();
      session.advance(performance.now());
    });
    return () => cancelAnimationFrame(frame);
  }, [phase, hasGamepad, gamepad, session, navigation]);
}

/** Keys, the gamepad and the frames. Whatever takes the player away pauses the game. */
export function useControls(phase: Phase): void {
  const { commands, heldKeys, navigation, settings } = useServices();
  const session = useBlocksSession();
  /** The keys that are down, since two may share an action. */
  const down = useRef(new Map<string, Action>());
  const [gamepad] = useState(() => new GamepadPoller());
  const pause = useCallback(() => session.pause(), [session]);
  useFrames(phase, gamepad);
  useWindowEvent('blur', pause);
  useWindowEvent('beforeunload', pause);
  // Turning a phone takes the well from under the fingers.
  useEffect(() => {
    const upright = matchMedia('(orientation: portrait)');
    upright.addEventListener('change', pause);
    return () => upright.removeEventListener('change', pause);
  }, [pause]);
  useEffect(() => {
    const stop = navigation.subscribe(({ dialog, screen, isMenuOpen }, before) => {
      if (dialog || screen !== 'blocks' || (isMenuOpen && !before.isMenuOpen)) session.pause();
    });
    document.addEventListener('visibilitychange', pause);
    return () => {
      stop();
      document.removeEventListener('visibilitychange', pause);
    };
  }, [navigation, session, pause]);
  useEffect(() => {
    // A direction that is held as play begins acts from then on.
    function takeHeld(): void {
      down.current.clear();
      for (const code of heldKeys()) {
        const action = actionOfKey(settings.state.blocksKeys, code);
        if (isHoldable(action)) down.current.set(code, action);
      }
      for (const action of new Set([...down.current.values(), ...gamepad.held].filter(isHoldable)))
        session.press(action, true, performance.now());
    }
    return session.subscribe(
      (now, before) => now.phase === 'playing' && before.phase !== 'playing' && takeHeld(),
    );
  }, [session, settings, gamepad, heldKeys]);

  useWindowEvent('keydown', (event) => {
    if (!isBareKey(event) || navigation.state.dialog) return;
    const action = actionOfKey(settings.state.blocksKeys, event.code);
    const isPlaying = session.state.phase === 'playing';
    const menuStep = { ArrowUp: -1, ArrowDown: 1 }[event.code];
    // The game repeats keys itself, and a key held into a menu must not press its buttons.
    const isHeldFromBefore = isPlaying && isHoldable(action) && !down.current.has(event.code);
    if (event.repeat && !isHeldFromBefore) return event.preventDefault();
    if (!session.isRunning() && isActionKey(event) && isOnControl(event)) return;
    if (action === 'menu') onMenuAction(session);
    else if (action === 'restart') session.restartByKey();
    else if (isPlaying && action) {
      down.current.set(event.code, action);
      session.press(action, true, event.timeStamp);
    } else if (!session.isRunning() && menuStep) moveMenuFocus(menuStep);
    else if (phase === 'title' && event.code === 'KeyG') commands.run('source');
    else if (!session.isRunning() || !action) return;
    event.preventDefault();
  });
  useWindowEvent('keyup', ({ code, timeStamp }) => {
    const action = down.current.get(code);
    down.current.delete(code);
    if (isHoldable(action) && ![...down.current.values()].includes(action))
      session.press(action, false, timeStamp);
  });
}
