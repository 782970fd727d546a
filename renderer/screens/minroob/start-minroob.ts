import type { Services } from '../../services/services.ts';
import { fileCommands, gameCommands, openingCommands } from './commands.ts';
import { FriendAlerts } from './friend/friend-alerts.ts';
import type { Minroob } from './game/context.ts';
import { CurrentGame, type ShownGame } from './game/current-game.ts';
import { GameStarter } from './game/game-starter.ts';
import { showResultAtEnd } from './result/show-result.ts';

/** Makes the screen's objects, and gives it its commands and those of each game that comes to its table. */
export function startMinroob(services: Services): Minroob {
  const { commands, navigation, settings } = services;
  const current = new CurrentGame(services);
  const minroob = { current, games: new GameStarter(services, current) };
  const alerts = new FriendAlerts(services);

  function dismissWelcome(): void {
    if (!settings.state.isWelcomeDismissed) settings.change({ isWelcomeDismissed: true });
  }

  function follow(game: ShownGame): void {
    const { table, panel } = game;
    table.match.events.on(dismissWelcome);
    if (table.steps.length > 0) dismissWelcome();
    table.view.subscribe(
      (now, before) => now.isReplaying && !before.isReplaying && !panel.state.tab && panel.show('moves'),
    );
    showResultAtEnd(game);
    alerts.follow(table.match);
    table.subscribe(commands.refresh);
    panel.subscribe(commands.refresh);
    commands.offer(fileCommands(services, game));
    commands.offer(gameCommands(services, game), 'minroob');
    // A game that is started, loaded or resumed from another screen is meant to be seen.
    navigation.showScreen('minroob');
  }

  commands.offer(openingCommands(services, minroob));
  current.subscribe(({ game }) => game && follow(game));
  // A desktop window announces its end by the first, and a phone only by the second.
  for (const leaving of ['beforeunload', 'pagehide'])
    addEventListener(leaving, () => current.state.game?.hosted?.flush());
  return minroob;
}
