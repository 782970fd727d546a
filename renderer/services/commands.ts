import type { CommandId, MenuState, ScreenId } from '#shared/contracts/commands.ts';
import { actsOn, COMMAND_IDS, COMMANDS } from '#shared/contracts/commands.ts';
import { Emitter, Observable } from '#shared/observable.ts';
import { codeOf, isBareKey } from '../controls/keyboard.ts';
import type { KeyboardLayout } from './key-names.ts';
import type { Navigation } from './navigation.ts';
import type { Platform } from './platform.ts';

/** What a command does. The shared table has its name and its keys. */
export interface Handler {
  run(): unknown;
  isEnabled?(): boolean;
  isChecked?(): boolean;
}
export type Handlers = Readonly<Partial<Record<CommandId, Handler>>>;

/** Runs commands through the handlers that the app and its screens offer. */
export class Commands {
  /** What can be done, for the platform's menu. */
  readonly menu = new Observable<MenuState>({ enabled: [], checked: [], isDialogOpen: false, keyCaps: {} });
  readonly #offers: Partial<Record<ScreenId | 'app', Handlers>> = {};
  readonly #changes = new Emitter<void>();
  readonly #navigation: Navigation;
  readonly #platform: Platform;
  readonly #keyboard: KeyboardLayout;
  /** One move changes several things, which make one report, after its frame. A timer would be throttled in a hidden window. */
  readonly #menuUpdates = new MessageChannel();
  #isMenuDue = false;

  constructor(navigation: Navigation, platform: Platform, keyboard: KeyboardLayout) {
    this.#navigation = navigation;
    this.#platform = platform;
    this.#keyboard = keyboard;
    this.#menuUpdates.port1.onmessage = (): void => this.#updateMenu();
    navigation.subscribe(this.refresh);
    keyboard.subscribe(this.refresh);
  }

  readonly subscribe = (listener: () => void): (() => void) => this.#changes.on(listener);

  /** Says that a handler may now give other answers. */
  readonly refresh = (): void => {
    this.#changes.emit();
    if (this.#isMenuDue) return;
    this.#isMenuDue = true;
    this.#menuUpdates.port2.postMessage(null);
  };

  /** With a screen, the handlers take the place of its earlier ones, and answer only while it is shown. */
  offer(handlers: Handlers, screen: ScreenId | 'app' = 'app'): void {
    this.#offers[screen] = screen === 'app' ? { ...this.#offers.app, ...handlers } : handlers;
    this.refresh();
  }

  /** Whether the command has a place on this page and screen, usable at the moment or not. */
  isHere(id: CommandId): boolean {
    if (id === 'source') return this.#platform.hasSource;
    return actsOn(id, this.#navigation.state.screen) && !(COMMANDS[id].atHome && this.#platform.isGuestPage);
  }

  /** Whether it would act if no dialog were open. */
  isLive(id: CommandId): boolean {
    const handler = this.#handlerOf(id);
    return handler !== undefined && this.isHere(id) && (handler.isEnabled?.() ?? true);
  }

  run(id: CommandId): void {
    if (this.#isEnabled(id)) this.#handlerOf(id)?.run();
  }

  onKey(event: KeyboardEvent): void {
    const { dialog, screen } = this.#navigation.state;
    if (!isBareKey(event) || dialog) return;
    const id = COMMAND_IDS.find((id) => COMMANDS[id].keys?.includes(codeOf(event)) && actsOn(id, screen));
    if (!id || id === `show-${screen}`) return;
    // This also keeps the native menu, which shows the key, from acting on it a second time.
    event.preventDefault();
    if (!event.repeat || COMMANDS[id].repeats) this.run(id);
  }

  #handlerOf(id: CommandId): Handler | undefined {
    return this.#offers[this.#navigation.state.screen]?.[id] ?? this.#offers.app?.[id];
  }

  #isEnabled(id: CommandId): boolean {
    return (COMMANDS[id].overDialogs || !this.#navigation.state.dialog) && this.isLive(id);
  }

  #updateMenu(): void {
    this.#isMenuDue = false;
    const state = {
      enabled: COMMAND_IDS.filter((id) => this.#isEnabled(id)),
      checked: COMMAND_IDS.filter((id) => this.#handlerOf(id)?.isChecked?.()),
      isDialogOpen: this.#navigation.state.dialog !== null,
      keyCaps: this.#keyboard.state.caps,
    };
    if (JSON.stringify(state) !== JSON.stringify(this.menu.state)) this.menu.set(state);
  }
}
