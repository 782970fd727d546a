import type { ProposalKind } from '#shared/minroob/match/invitation.ts';
import { ownMistakesOf } from '#shared/minroob/match/match.ts';
import type { Verdicts } from '#shared/minroob/match/verdict.ts';
import type { Handler, Handlers } from '../../services/commands.ts';
import type { Services } from '../../services/services.ts';
import { hintHandler, tableCommands } from '../../table/state/table-commands.ts';
import { askForHint, askWhy } from './coach/help.ts';
import type { Minroob } from './game/context.ts';
import type { ShownGame } from './game/current-game.ts';
import { showNextMistake } from './review/navigation.ts';

/** These work from any screen. */
export function openingCommands(
  { navigation, bridge, platform }: Services,
  { current, games }: Minroob,
): Handlers {
  /** An invitation that is open is shown again, and the site says why it cannot have one. */
  function invite(): void {
    if (platform.name === 'web' || current.state.game?.table.match.state.friend) games.transport.showLink();
    else games.invite();
  }
  return {
    new: { run: () => navigation.openDialog('new-game') },
    open: { run: () => bridge.request('openGame', null) },
    'recent-games': { run: () => navigation.openDialog('recent-games') },
    invite: { run: invite, isEnabled: () => current.state.game?.table.rights.invite ?? false },
    'how-to-play': { run: () => navigation.openDialog('lesson') },
  };
}

/** So do these. */
export function fileCommands({ bridge }: Services, game: ShownGame): Handlers {
  const write = (request: 'saveGame' | 'saveGameAs' | 'exportPosition'): Handler => ({
    run(): void {
      game.hosted?.flush();
      const session = game.session();
      if (session) void bridge.request(request, session);
    },
    isEnabled: () => game.table.rights.save,
  });
  return {
    save: write('saveGame'),
    'save-as': write('saveGameAs'),
    'export-position': write('exportPosition'),
  };
}

export function gameCommands({ navigation, settings }: Services, game: ShownGame): Handlers {
  const { table, panel, retry } = game;
  const isReviewing = (): boolean => panel.state.tab === 'review';
  const verdicts = (): Verdicts => table.match.state.match.verdicts;
  const propose = (kind: ProposalKind): Handler => ({
    run: () => table.client.act({ type: 'propose', kind }),
    isEnabled: () => table.rights.propose[kind],
  });
  return {
    ...tableCommands(table, settings),
    hint: hintHandler(
      table,
      () => askForHint(table),
      () => table.rights.hint && !isReviewing(),
    ),
    why: {
      run: () => askWhy(game, table.view.pointed),
      isEnabled: () => table.rights.odds && table.scene.outcome === null,
    },
    'toggle-odds': {
      run: () => panel.set({ showsOdds: !panel.state.showsOdds }),
      isEnabled: () => table.rights.odds,
      isChecked: () => panel.state.showsOdds,
    },
    moves: {
      run(): void {
        // With the timeline gone, nothing would stop a replay.
        table.view.setReplaying(false);
        panel.show(panel.state.tab ? null : 'moves');
      },
      isChecked: () => panel.state.tab !== null,
    },
    review: { run: () => panel.show('review'), isEnabled: () => table.rights.review },
    'next-mistake': {
      run: () => showNextMistake(table),
      isEnabled: () => isReviewing() && ownMistakesOf(table.match.state.match).length > 0,
    },
    'try-again': {
      run(): void {
        panel.set({ showsOdds: false });
        retry.start();
      },
      isEnabled: () => isReviewing() && Boolean(verdicts()[table.ply]?.better),
    },
    resign: { run: () => navigation.openDialog('resign'), isEnabled: () => table.rights.resign },
    'end-early': propose('end-early'),
    rematch: propose('rematch'),
  };
}
