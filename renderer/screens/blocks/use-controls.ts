import { useEffect, useRef, useState } from 'react';
import { type Action, actionOfKey, isHoldable } from '#shared/blocks/controls.ts';
import type { Mode } from '#shared/blocks/state.ts';
import { heldKeys } from '../../controls/held-keys.ts';
import { isActionKey, isBareKey, isOnControl, stepFocus } from '../../controls/keyboard.ts';
import { useWindowEvent } from '../../controls/use-window-event.ts';
import { runCommand } from '../../services/commands.ts';
import { closeDialog, useNavigation } from '../../services/navigation.ts';
import { currentSettings } from '../../services/settings.ts';
import { type Phase, useBlocks } from './blocks-store.ts';
import { connectedGamepads, heldButtons, pollGamepads } from './gamepad.ts';
import {
  advance,
  chooseMode,
  currentGame,
  isRunning,
  pause,
  press,
  quitToTitle,
  restartByKey,
  resume,
} from './session.ts';

const MENU_POLL_MS = 50;

function moveMenuFocus(by: number): void {
  stepFocus('.well-menu :is(button:enabled, input:checked)', by);
}

function onMenuAction(): void {
  const actions: Record<Phase, () => void> = {
    countdown: pause,
    playing: pause,
    paused: resume,
    over: quitToTitle,
    title: () => currentGame()?.ending === null && chooseMode(currentGame()?.mode as Mode),
  };
  actions[useBlocks.getState().phase]();
}

function onGamepad(action: Action, isDown: boolean): void {
  if (!document.hasFocus()) return;
  if (useNavigation.getState().dialog) {
    if (isDown && (action === 'menu' || action === 'ccw')) closeDialog();
  } else if (action === 'menu' || action === 'restart') {
    if (isDown) (action === 'menu' ? onMenuAction : restartByKey)();
  } else if (isRunning()) press(action, isDown, performance.now());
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
function useFrames(phase: Phase): void {
  const [hasGamepad, setHasGamepad] = useState(() => connectedGamepads().length > 0);
  useWindowEvent('gamepadconnected', () => setHasGamepad(true));
  useWindowEvent('gamepaddisconnected', () => {
    setHasGamepad(connectedGamepads().length > 0);
    pause();
  });
  useEffect(() => {
    if (phase !== 'playing') {
      const timer = hasGamepad ? setInterval(() => pollGamepads(onGamepad), MENU_POLL_MS) : undefined;
      return () => clearInterval(timer);
    }
    let frame = requestAnimationFrame(function onFrame() {
      frame = requestAnimationFrame(onFrame);
      if (hasGamepad) pollGamepads(onGamepad);
      advance(performance.now());
    });
    return () => cancelAnimationFrame(frame);
  }, [phase, hasGamepad]);
}

/** Keys, the gamepad and the frames. Whatever takes the player away pauses the game. */
export function useControls(phase: Phase): void {
  /** The keys that are down, since two may share an action. */
  const down = useRef(new Map<string, Action>());
  useFrames(phase);
  useWindowEvent('blur', pause);
  useWindowEvent('beforeunload', pause);
  useEffect(() => {
    const stop = useNavigation.subscribe(({ dialog, screen, isMenuOpen }, before) => {
      if (dialog || screen !== 'blocks' || (isMenuOpen && !before.isMenuOpen)) pause();
    });
    document.addEventListener('visibilitychange', pause);
    return () => {
      stop();
      document.removeEventListener('visibilitychange', pause);
    };
  }, []);
  useEffect(() => {
    // A direction that is held as play begins acts from then on.
    function takeHeld(): void {
      down.current.clear();
      for (const code of heldKeys()) {
        const action = actionOfKey(currentSettings().blocksKeys, code);
        if (isHoldable(action)) down.current.set(code, action);
      }
      for (const action of new Set([...down.current.values(), ...heldButtons()].filter(isHoldable)))
        press(action, true, performance.now());
    }
    return useBlocks.subscribe(
      (now, before) => now.phase === 'playing' && before.phase !== 'playing' && takeHeld(),
    );
  }, []);

  useWindowEvent('keydown', (event) => {
    if (!isBareKey(event) || useNavigation.getState().dialog) return;
    const action = actionOfKey(currentSettings().blocksKeys, event.code);
    const isPlaying = useBlocks.getState().phase === 'playing';
    const menuStep = { ArrowUp: -1, ArrowDown: 1 }[event.code];
    // The game repeats keys itself, and a key held into a menu must not press its buttons.
    const isHeldFromBefore = isPlaying && isHoldable(action) && !down.current.has(event.code);
    if (event.repeat && !isHeldFromBefore) return event.preventDefault();
    if (!isRunning() && isActionKey(event) && isOnControl(event)) return;
    if (action === 'menu') onMenuAction();
    else if (action === 'restart') restartByKey();
    else if (isPlaying && action) {
      down.current.set(event.code, action);
      press(action, true, event.timeStamp);
    } else if (!isRunning() && menuStep) moveMenuFocus(menuStep);
    else if (phase === 'title' && event.code === 'KeyG') runCommand('source');
    else if (!isRunning() || !action) return;
    event.preventDefault();
  });
  useWindowEvent('keyup', ({ code, timeStamp }) => {
    const action = down.current.get(code);
    down.current.delete(code);
    if (isHoldable(action) && ![...down.current.values()].includes(action)) press(action, false, timeStamp);
  });
}
