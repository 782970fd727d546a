import { LayoutGrid } from 'lucide-react';
import { type ReactNode, type Ref, useEffect, useRef } from 'react';
import { totalsOf } from '#shared/data/scores.ts';
import { countedFromOne } from '#shared/minroob/geometry/shape.ts';
import { shownPlace } from '#shared/minroob/geometry/slice.ts';
import { LEVELS } from '#shared/minroob/match/levels.ts';
import { wasHelped } from '#shared/minroob/match/match.ts';
import { type Computer, computerOf } from '#shared/minroob/match/seats.ts';
import { type Outcome, opponentOf, PLAYERS } from '#shared/minroob/position/types.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { Button } from '../../../controls/Button.tsx';
import { classNames } from '../../../controls/class-names.ts';
import { defer } from '../../../controls/defer.ts';
import { useNavigation, useScores, useServices, useT } from '../../../services/hooks.ts';
import type { TableDisplay } from '../../../table/display/use-table-display.ts';
import { LadderStep } from '../../../table/players/LadderStep.tsx';
import { moodOf } from '../../../table/players/mood.ts';
import { resignationText } from '../../../table/players/move-text.ts';
import { Token } from '../../../table/players/Token.tsx';
import { useFriend, useTable, useTableFact } from '../../../table/state/use-table.ts';
import { useUnfoundMines } from '../coach/use-unfound-mines.ts';
import { connectionText } from '../friend/connection-text.ts';
import { ProposalLine, shownProposal } from '../friend/ProposalBanner.tsx';
import { useNextSteps } from './next-steps.ts';
import { headlineOf, ownSeatOf, remarksOn } from './result-text.ts';
import './result-screen.css';

/** A screen reader is read no longer a list of unfound mines than this. */
const MOST_PLACES_TOLD = 20;
/** Late enough that one Enter too many does not pass over the result. */
const FOCUS_MS = 700;

function Ladder({ computer, scene }: { computer: Computer; scene: Scene }): ReactNode {
  return (
    <ol className="result-ladder">
      {LEVELS.map((level) => (
        <li key={level} aria-current={level === computer.level}>
          <LadderStep level={level} mood={level === computer.level ? moodOf(scene, computer.seat) : 'calm'} />
        </li>
      ))}
    </ol>
  );
}

function UnfoundMines({ display: { scene, axis } }: { display: TableDisplay }): ReactNode {
  const [t, unfound] = [useT(), useUnfoundMines()];
  const placeText = (cell: number): string =>
    t('cell.at', { what: t('history.mine'), ...countedFromOne(shownPlace(scene.shape, axis, cell)) });
  return (
    unfound.length > 0 && (
      <p className="result-unfound muted">
        <span className="token" data-player="0" /> {t('game.unfound', { count: unfound.length })}
        <span className="unseen">: {unfound.slice(0, MOST_PLACES_TOLD).map(placeText).join('. ')}</span>
      </p>
    )
  );
}

/** The end of a duel, beside the closed cube. */
export function ResultScreen({
  display,
  solidFrame,
}: {
  display: TableDisplay;
  solidFrame: Ref<HTMLDivElement>;
}): ReactNode {
  const [{ commands, platform }, t, scores] = [useServices(), useT(), useScores()];
  const [table, friend] = [useTable(), useFriend()];
  const match = useTableFact(({ match }) => match.state.match);
  const isInDialog = useNavigation(({ dialog }) => dialog !== null);
  const { scene, names } = display;
  const outcome = scene.outcome as Outcome;
  const steps = useNextSteps(outcome);
  const [computer, own] = [computerOf(match.seats), ownSeatOf(match)];
  const isCounted = match.isRecorded && match.firstOutcome === null && !wasHelped(match);
  const isFirstWin =
    computer && outcome === own && isCounted && totalsOf(scores).againstComputer[computer.level].won === 1;
  const resignation = resignationText(match.line, names, t);
  const remarks = [
    ...remarksOn(match, names, t),
    platform.isGuestPage && t('guest.saveSoon'),
    friend?.presence !== 'here' && connectionText(friend, display),
  ];
  const hasProposal = useTableFact(({ match }) => shownProposal(match.state) !== null);
  const screen = useRef<HTMLElement>(null);
  useEffect(
    () =>
      defer(() => screen.current?.querySelector<HTMLElement>('.result-steps .primary')?.focus(), FOCUS_MS),
    [],
  );

  return (
    <section
      ref={screen}
      className="result result-screen"
      data-player={outcome}
      aria-labelledby="result-title"
    >
      <div ref={solidFrame} className="result-cube" />
      <div className="result-words">
        {isFirstWin && (
          <p className="result-badge">
            {t(computer.level === LEVELS.at(-1) ? 'result.top' : 'result.firstWin')}
          </p>
        )}
        <h2 id="result-title">{headlineOf(match, outcome, names, t)}</h2>
        {resignation && <p className="result-remarks">{resignation}</p>}
        <div className="result-score">
          {(own ? [own, opponentOf(own)] : PLAYERS).map((player) => (
            <p key={player} data-player={player} className={classNames(player === outcome && 'winner')}>
              <Token player={player} />
              <span className="unseen">{names[player - 1]}</span> <b>
                {t.number(scene.scores[player - 1])}
              </b>{' '}
            </p>
          ))}
          <UnfoundMines display={display} />
        </div>
        {computer && <Ladder computer={computer} scene={scene} />}
        {remarks.some(Boolean) && <p className="result-remarks muted">{remarks.filter(Boolean).join(' ')}</p>}
        {hasProposal && !isInDialog && <ProposalLine table={table} />}
        <div className="result-steps">
          {steps.map(({ label, icon, isBusy, run }, at) => (
            <Button
              key={label}
              look={at === 0 ? 'primary' : 'plain'}
              icon={icon}
              aria-busy={isBusy}
              onClick={run}
            >
              {label}
            </Button>
          ))}
          <Button icon={LayoutGrid} onClick={() => commands.run('close-cube')}>
            {t('result.boards')}
          </Button>
        </div>
      </div>
    </section>
  );
}
