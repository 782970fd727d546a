import { Lightbulb, PencilLine, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import type { ClueId } from '#shared/minroob/clues/clue-id.ts';
import { clueOf } from '#shared/minroob/clues/clues.ts';
import { MARKS } from '#shared/minroob/position/marks.ts';
import { isFind, type Step, sceneAt } from '#shared/minroob/rules/line.ts';
import type { CellCall } from '#shared/puzzles/attempt.ts';
import { type Hindsight, misclaimOf } from '#shared/puzzles/coaching.ts';
import { Button } from '../../../controls/Button.tsx';
import { classNames } from '../../../controls/class-names.ts';
import { useObserved } from '../../../controls/use-observed.ts';
import { CommandButton } from '../../../frame/CommandButton.tsx';
import { useIsEnabled, useServices, useT } from '../../../services/hooks.ts';
import { Dock } from '../../../table/dock/Dock.tsx';
import type { DockNeeds } from '../../../table/dock/DockLine.tsx';
import { DockLine } from '../../../table/dock/DockLine.tsx';
import { useEngine } from '../../../table/engine/use-engine.ts';
import { useTableFact } from '../../../table/state/use-table.ts';
import { usePuzzles } from '../game/context.ts';
import type { PuzzleSession } from '../game/puzzle-session.ts';
import { CallSwitch, useCallsText } from './CallSwitch.tsx';

/** Null until it has been worked out. */
function useHindsight(session: PuzzleSession, mistake: Step | null): Hindsight | null {
  const worker = useEngine();
  const [found, setFound] = useState<{ mistake: Step; hindsight: Hindsight } | null>(null);
  useEffect(() => {
    if (!mistake) return undefined;
    const { line } = session.table.match.state.match;
    const before = sceneAt(line, line.steps.indexOf(mistake));
    const misclaim = misclaimOf(before, session.lastCall as CellCall, session.table.rulesOut);
    if (misclaim) return void setFound({ mistake, hindsight: { known: 'proved', advice: misclaim } });
    return worker.ask(
      (engine) => engine.hindsightOn(before, mistake.cell, session.table.rulesOut),
      (hindsight) => setFound({ mistake, hindsight }),
    );
  }, [session, mistake, worker]);
  return found?.mistake === mistake ? found.hindsight : null;
}

/** Says the same of all the pinned clue's possible cells. */
function ClaimButtons({ session, pin }: { session: PuzzleSession; pin: ClueId }): ReactNode {
  const t = useT();
  return (
    <div className="claims">
      {MARKS.map((says) => (
        <Button key={says} onClick={() => session.claim(pin, says)}>
          {t(`puzzle.all-${says}`)}
        </Button>
      ))}
    </div>
  );
}

/** The switch between the two calls, the hint, and a line on the last mistake or on what to look for. */
export function PuzzleDock({ session, needs }: { session: PuzzleSession; needs: DockNeeds }): ReactNode {
  const { commands } = useServices();
  const t = useT();
  const { puzzle } = session;
  const mistake = useTableFact(({ steps }) => (steps.at(-1)?.isWrong ? (steps.at(-1) as Step) : null));
  const hindsight = useHindsight(session, mistake);
  const calls = useCallsText();
  const isStartedOver = useTableFact(() => session.attempt.wiped !== undefined);
  const puzzles = usePuzzles();
  const guessedAt = useObserved(session, ({ guessedAt }) => guessedAt);
  const ply = useTableFact(({ steps }) => steps.length);
  const pin = useTableFact(({ view: { state } }) => (state.pins.length === 1 ? state.pins[0] : null));
  const canHint = useIsEnabled('hint');

  function message(): string {
    if (hindsight?.advice.kind === 'misclaimed') {
      const { number, chance } = hindsight.advice;
      const numeral = clueOf(session.table.scene, number.id)?.count ?? 0;
      return t(chance === 1 ? 'puzzle.claimedSafe' : 'puzzle.claimedMines', {
        numeral,
        needs: number.needs,
        count: number.possible.length,
      });
    }
    if (mistake) {
      const what = t(isFind(mistake) ? 'puzzle.wasMine' : 'puzzle.wasSafe');
      return hindsight ? `${what} ${t(`puzzle.known-${hindsight.known}`)}` : what;
    }
    if (guessedAt === ply) return t('puzzle.wasGuess');
    if (isStartedOver) return t('puzzle.startedOver');
    if (puzzle.source === 'sculpture' && (puzzle.pack !== 'boxes' || ply > 0))
      return t(`pack.${puzzle.pack}Tip`);
    if ('isMixed' in puzzle && ply > 0) return t('pack.allTip');
    if (puzzle.source !== 'course') return calls;
    return puzzle.chapter === 'used-up' && puzzle.number === 1 && session.table.steps.length > 0
      ? calls
      : t(`chapter.${puzzle.chapter}Tip`);
  }

  const tools = (
    <>
      <CommandButton id="note" icon={PencilLine} />
      {isStartedOver ? (
        <Button icon={Undo2} onClick={() => puzzles.undoRestart()}>
          {t('command.undo')}
        </Button>
      ) : hindsight && session.explainedAt !== session.table.steps.length ? (
        <Button look="primary" onClick={() => session.explainMistake(hindsight.advice)}>
          {t('command.why')}
        </Button>
      ) : (
        <Button icon={Lightbulb} disabled={!canHint} onClick={() => commands.run('hint')}>
          {t('command.hint')}
        </Button>
      )}
      <CallSwitch />
    </>
  );
  return (
    <Dock tools={tools}>
      <DockLine
        {...needs}
        action={
          pin !== null && session.claimedBy(pin).length > 0 && <ClaimButtons session={session} pin={pin} />
        }
      >
        <p className={classNames(mistake && 'after-mistake')} role="status">
          {message()}
        </p>
      </DockLine>
    </Dock>
  );
}
