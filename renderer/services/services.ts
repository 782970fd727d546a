import type { Boot, PlatformEvent } from '#shared/contracts/bridge.ts';
import type { Match } from '#shared/minroob/match/match.ts';
import type { Skill } from '#shared/minroob/match/verdict.ts';
import { Emitter, type Observable } from '#shared/observable.ts';
import { watchHeldKeys } from '../controls/held-keys.ts';
import { type Appearance, followAppearance } from './appearance.ts';
import { Commands } from './commands.ts';
import { DocumentCopy } from './document-copy.ts';
import { KeyboardLayout } from './key-names.ts';
import { Language } from './language.ts';
import { Navigation } from './navigation.ts';
import { NoticeList } from './notices.ts';
import type { PageBridge, Platform } from './platform.ts';
import { PressGuard } from './press-guard.ts';
import type { ScoresStore } from './scores.ts';
import { SettingsStore } from './settings.ts';
import { Synth } from './synth.ts';

export type PracticeRequest =
  | { readonly type: 'start'; readonly skill: Skill }
  | { readonly type: 'add-mistakes'; readonly match: Match };

/** The long-lived objects that every screen may use. Start-up makes them, and hands them down. */
export interface Services {
  readonly bridge: PageBridge;
  readonly platform: Platform;
  readonly platformEvents: Emitter<PlatformEvent>;
  readonly settings: SettingsStore;
  readonly scores: ScoresStore;
  readonly language: Language;
  readonly appearance: Observable<Appearance>;
  readonly navigation: Navigation;
  readonly notices: NoticeList;
  readonly commands: Commands;
  readonly keyboard: KeyboardLayout;
  readonly pressGuard: PressGuard;
  readonly synth: Synth;
  /** What a review asks of practice, which is on another screen. */
  readonly practiceRequests: Emitter<PracticeRequest>;
  /** Watched from the start, since a key may go down before the screen that wants it has opened. */
  heldKeys(): readonly string[];
}

export async function createServices(
  bridge: PageBridge,
  boot: Boot,
  isGuestPage: boolean,
): Promise<Services> {
  const { version, hasSource, systemLanguages } = boot;
  const platform = { name: boot.platform, version, hasSource, systemLanguages, isGuestPage };
  const link = { bridge, platformEvents: new Emitter<PlatformEvent>() };
  const settings = new SettingsStore('settings', boot.settings, link);
  const navigation = new Navigation();
  const keyboard = new KeyboardLayout();
  const commands = new Commands(navigation, platform, keyboard);
  settings.subscribe(commands.refresh);
  const [appearance, language] = [followAppearance(settings), new Language(settings, systemLanguages)];
  await language.load();
  return {
    ...link,
    platform,
    settings,
    scores: new DocumentCopy('scores', boot.scores, link),
    appearance,
    language,
    navigation,
    notices: new NoticeList(),
    commands,
    keyboard,
    pressGuard: new PressGuard(navigation),
    synth: new Synth(settings),
    practiceRequests: new Emitter(),
    heldKeys: watchHeldKeys(),
  };
}
