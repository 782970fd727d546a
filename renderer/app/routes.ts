// The app's screens and dialogs. All but the first screen load when they are first shown.

import type { ComponentType } from 'react';
import type { ScreenId } from '#shared/contracts/commands.ts';
import { onceResolved } from '#shared/values.ts';
import { onDemand } from '../controls/on-demand.ts';
import { MinroobScreen } from '../screens/minroob/MinroobScreen.tsx';
import type { PuzzlesFeature } from '../screens/puzzles/index.ts';
import type { SkinsFeature } from '../screens/skins/index.ts';
import type { DialogId, DialogProps } from '../services/navigation.ts';
import type { Services } from '../services/services.ts';
import type { OwnSkins } from '../skin/own-skins.ts';
import type { SkinList } from '../skin/skin-store.ts';

export interface Routes {
  readonly screens: Readonly<Record<ScreenId, ComponentType>>;
  readonly dialogs: Readonly<Record<DialogId, ComponentType<DialogProps>>>;
}

/** What a platform's events may need before its screen has been shown. */
export interface Loaders {
  ownSkins(): Promise<OwnSkins>;
  skins(): Promise<SkinsFeature>;
  puzzles(): Promise<PuzzlesFeature>;
}

export function createLoaders(services: Services, list: SkinList): Loaders {
  const ownSkins = onceResolved(
    async () => new (await import('../skin/own-skins.ts')).OwnSkins(list, services),
  );
  const skins = onceResolved(async () =>
    (await import('../screens/skins/index.ts')).startSkins(services, await ownSkins()),
  );
  const puzzles = onceResolved(async () =>
    (await import('../screens/puzzles/index.ts')).startPuzzles(services),
  );
  return { ownSkins, skins, puzzles };
}

export function createRoutes(services: Services, { skins, puzzles }: Loaders): Routes {
  return {
    screens: {
      minroob: MinroobScreen,
      puzzles: onDemand(async () => (await puzzles()).Screen),
      blocks: onDemand(
        onceResolved(async () => (await import('../screens/blocks/index.ts')).startBlocksScreen(services)),
      ),
      skins: onDemand(async () => (await skins()).Screen),
    },
    dialogs: {
      settings: onDemand(async () => (await import('./dialogs/SettingsDialog.tsx')).SettingsDialog),
      shortcuts: onDemand(async () => (await import('./dialogs/ShortcutsDialog.tsx')).ShortcutsDialog),
      about: onDemand(async () => (await import('./dialogs/AboutDialog.tsx')).AboutDialog),
      'new-game': onDemand(
        async () => (await import('../screens/minroob/dialogs/NewGameDialog.tsx')).NewGameDialog,
      ),
      'recent-games': onDemand(
        async () => (await import('../screens/minroob/dialogs/RecentGamesDialog.tsx')).RecentGamesDialog,
      ),
      resign: onDemand(
        async () => (await import('../screens/minroob/dialogs/ResignDialog.tsx')).ResignDialog,
      ),
      lesson: onDemand(async () => (await import('../screens/minroob/lesson/LessonDialog.tsx')).LessonDialog),
      invite: onDemand(async () => (await import('../screens/minroob/friend/InviteDialog.tsx')).InviteDialog),
      dealing: onDemand(
        async () => (await import('../screens/minroob/dialogs/DealingDialog.tsx')).DealingDialog,
      ),
      'leave-friend': onDemand(
        async () => (await import('../screens/minroob/friend/LeaveFriendDialog.tsx')).LeaveFriendDialog,
      ),
      progress: onDemand(async () => (await puzzles()).dialogs.progress),
      figure: onDemand(async () => (await puzzles()).dialogs.figure),
      'puzzle-help': onDemand(async () => (await puzzles()).dialogs.help),
      'blocks-help': onDemand(
        async () => (await import('../screens/blocks/HelpDialog.tsx')).BlocksHelpDialog,
      ),
      'blocks-options': onDemand(
        async () => (await import('../screens/blocks/OptionsDialog.tsx')).OptionsDialog,
      ),
      'blocks-results': onDemand(
        async () => (await import('../screens/blocks/Results.tsx')).BestResultsDialog,
      ),
      'skins-help': onDemand(async () => (await import('../screens/skins/HelpDialog.tsx')).SkinsHelpDialog),
      'import-skin': onDemand(async () => (await skins()).dialogs.import),
      'rename-skin': onDemand(async () => (await skins()).dialogs.rename),
      'skin-layout': onDemand(async () => (await skins()).dialogs.layout),
      'remove-skin': onDemand(async () => (await skins()).dialogs.remove),
    },
  };
}
