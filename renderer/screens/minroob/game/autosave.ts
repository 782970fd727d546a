import type { Session } from '#shared/data/session.ts';
import { isFinished } from '#shared/minroob/match/match.ts';
import { newId } from '../../../controls/ids.ts';
import type { MatchEvent } from '../../../table/state/match-store.ts';
import type { Sitting } from './sitting.ts';

/** A move waits only for the frame that shows it. Looking around waits longer, so a held key does not hammer the disk. */
const VIEW_DELAY_MS = 150;
/** A new move after Undo drops this many undone moves without keeping them. */
const MOVES_NOT_WORTH_KEEPING = 2;

export interface GameKeeper {
  keep(session: Session): void;
  /** Puts a game into Recent Games. */
  archive(session: Session): void;
  /** Tells the player that dropped moves are in Recent Games. */
  tellKept(): void;
}

export interface Autosave {
  /** Stores at once what was waiting. */
  flush(): void;
  /** Stores the game as it is now. */
  keep(): void;
  stop(): void;
}

/** Keeps a sitting stored, and every line of moves that it leaves. */
export function autosave(sitting: Sitting, keeper: GameKeeper): Autosave {
  const { match, view } = sitting.table;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    if (timer !== undefined) keep();
  }

  function keep(): void {
    clearTimeout(timer);
    timer = undefined;
    keeper.keep(sitting.session());
  }

  function onEvent(event: MatchEvent): void {
    // A copy of a friend's game would show its mines.
    if (event.type !== 'branched' || event.cause === 'taken-back') return;
    const { left, cause } = event;
    const whole = sitting.session({ ...left, played: left.line.steps.length });
    if (isFinished(left)) {
      // A finished game keeps its file and its place: it is the branch that is new.
      keeper.keep(whole);
      sitting.id = newId();
    } else if (cause === 'play-from-here' || left.line.steps.length - left.played > MOVES_NOT_WORTH_KEEPING) {
      keeper.archive({ ...whole, id: newId() });
    } else return;
    keeper.tellKept();
  }

  const stops = [
    match.on(onEvent),
    match.subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(flush);
    }),
    view.subscribe((now, before) => {
      if (now.cursor !== before.cursor || now.axis !== before.axis)
        timer ??= setTimeout(flush, VIEW_DELAY_MS);
    }),
  ];

  return {
    flush,
    keep,
    stop(): void {
      flush();
      for (const stop of stops) stop();
    },
  };
}
