import type { Mark } from '#shared/minroob/position/marks.ts';
import { formatCode } from '#shared/puzzles/codes.ts';
import { copyText } from '../../services/clipboard.ts';
import type { Handler, Handlers } from '../../services/commands.ts';
import type { Services } from '../../services/services.ts';
import { hintHandler, tableCommands } from '../../table/state/table-commands.ts';
import { figureName, shareText, titleOf } from './common/words.ts';
import type { PuzzleSession } from './game/puzzle-session.ts';
import type { Puzzles } from './game/puzzles.ts';
import { savePicture } from './play/save-picture.ts';
import type { Practice } from './practice/practice.ts';

function commandsInPlay({ settings }: Services, session: PuzzleSession): Handlers {
  const { table } = session;
  const call = (says: Mark): Handler => ({ run: () => session.call(says) });
  return {
    ...tableCommands(table, settings),
    'call-mine': call('mine'),
    'call-safe': call('safe'),
    hint: hintHandler(
      table,
      () => session.askForHint(),
      () => table.rights.hint,
    ),
  };
}

function sessionCommands(services: Services, puzzles: Puzzles, session: PuzzleSession): Handlers {
  const [{ isPaused }, { table, puzzle, start, colours }] = [session.state, session];
  const { t } = services.language.state;
  return {
    ...(!isPaused && commandsInPlay(services, session)),
    undo: {
      run: () => (table.canUndo && !isPaused ? table.undo() : puzzles.undoRestart()),
      isEnabled: () =>
        (table.canUndo && !isPaused) || (session.attempt.wiped !== undefined && !table.noteEditor.edited),
    },
    'pause-puzzle': { run: () => session.setPaused(!isPaused), isEnabled: () => !session.isSolved },
    'restart-puzzle': {
      run: () => (session.isSolved ? puzzles.playAgain() : puzzles.restart()),
      isEnabled: () => session.table.steps.length > 0,
    },
    'copy-code': {
      run: () =>
        copyText(
          services,
          puzzle.source === 'endless'
            ? formatCode(puzzle.code)
            : shareText(puzzle, start, null, t, services.platform.name === 'web'),
        ),
      isEnabled: () => puzzle.source === 'endless' || puzzle.source === 'figure',
    },
    'save-picture': {
      run: () =>
        colours &&
        savePicture(services, table.scene.shape, colours, figureName(puzzle, start, t) ?? titleOf(puzzle, t)),
      isEnabled: () => session.isSolved && colours !== undefined,
    },
    'all-puzzles': { run: () => puzzles.leave() },
  };
}

function practiceCommands({ settings }: Services, practice: Practice): Handlers {
  const table = practice.state.trial?.table;
  return {
    ...(table && tableCommands(table, settings)),
    // It shows the reason and steps through it. Before the answer there is no hint.
    ...(table && {
      hint: hintHandler(
        table,
        () => practice.showReason(),
        () => practice.canGoOn,
      ),
    }),
    'next-position': { run: () => practice.goOn(), isEnabled: () => practice.canGoOn },
    'all-puzzles': { run: () => practice.leave() },
  };
}

export function offerPuzzleCommands(services: Services, puzzles: Puzzles, practice: Practice): void {
  const { commands, navigation } = services;
  function offer(): void {
    const { session } = puzzles.state;
    const handlers = practice.state.skill
      ? practiceCommands(services, practice)
      : session && sessionCommands(services, puzzles, session);
    commands.offer(
      { ...handlers, 'how-to-play': { run: () => navigation.openDialog('puzzle-help') } },
      'puzzles',
    );
  }
  puzzles.subscribe(({ session }, before) => {
    if (session === before.session) return;
    session?.table.subscribe(commands.refresh);
    session?.subscribe(offer);
    offer();
  });
  practice.subscribe(({ trial }, before) => {
    if (trial?.table !== before.trial?.table) trial?.table.subscribe(commands.refresh);
    offer();
  });
  services.language.subscribe(offer);
  offer();
}
