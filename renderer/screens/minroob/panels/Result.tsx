import { ChevronsUp, Download, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Translator } from '#shared/messages/translator.ts';
import { countedFromOne } from '#shared/minroob/geometry/shape.ts';
import { shownPlace } from '#shared/minroob/geometry/slice.ts';
import { levelAbove } from '#shared/minroob/match/levels.ts';
import type { Match } from '#shared/minroob/match/match.ts';
import { seriesOf, wasHelped } from '#shared/minroob/match/match.ts';
import { computerOf } from '#shared/minroob/match/seats.ts';
import type { Outcome } from '#shared/minroob/position/types.ts';
import { DRAW, minesLeft, opponentOf, PLAYERS } from '#shared/minroob/position/types.ts';
import type { Step } from '#shared/minroob/rules/line.ts';
import { Button, IconButton } from '../../../controls/Button.tsx';
import { useIsEnabled, useServices, useT } from '../../../services/hooks.ts';
import { describeRun, outcomeText, resignationText } from '../../../table/players/move-text.ts';
import { Token } from '../../../table/players/Token.tsx';
import { useTableFact } from '../../../table/state/use-table.ts';
import type { TableView } from '../../../table/view/use-table-view.ts';
import { useUnfoundMines } from '../coach/use-unfound-mines.ts';
import { useGame, useIsDealing, useMinroob } from '../game/context.ts';
import { LevelRecordText } from './LevelRecordText.tsx';
import '../../../table/dock/result.css';

/** A screen reader is read no longer a list of unfound mines than this. */
const MOST_PLACES_TOLD = 20;

/** What a reader of the result should also know. */
function notesOn(match: Match, { scene, names }: TableView, t: Translator): string[] {
  const { wins, draws } = seriesOf(match);
  const series = { first: names[0], a: wins[0], second: names[1], b: wins[1], count: draws };
  const isFirstEnding = match.firstOutcome === null;
  return [
    match.line.ending?.reason !== 'resigned' && minesLeft(scene) > 0 && t('game.endedEarly'),
    wins[0] + wins[1] + draws > 1 && t(draws > 0 ? 'game.seriesWithDraws' : 'game.series', series),
    !isFirstEnding && t('game.playedOn'),
    isFirstEnding && match.help === 'used' && t('game.helpUsed'),
    isFirstEnding && match.hasUndone && t('game.undoUsed'),
    isFirstEnding && wasHelped(match) && computerOf(match.seats) !== null && t('game.countedApart'),
  ].filter((note) => note !== false);
}

export function Result({
  view,
  outcome,
  run,
}: {
  view: TableView;
  outcome: Outcome;
  run: readonly Step[];
}): ReactNode {
  const { commands, platform } = useServices();
  const t = useT();
  const canRematch = useIsEnabled('rematch');
  const match = useTableFact(({ match }) => match.state.match);
  const [{ table, panel }, { games }, isDealing] = [useGame(), useMinroob(), useIsDealing()];
  const computer = computerOf(match.seats);
  const level = computer?.level;
  const next = computer && outcome === opponentOf(computer.seat) ? levelAbove(computer.level) : null;
  const unfound = useUnfoundMines();
  const { scene, names, axis } = view;
  const [high, low] = [Math.max(...scene.scores), Math.min(...scene.scores)];
  return (
    <section className="result card" data-player={outcome} aria-labelledby="result-title">
      <div className="result-tokens">
        {PLAYERS.map(
          (player) => (outcome === DRAW || outcome === player) && <Token key={player} player={player} />,
        )}
      </div>
      <div className="words">
        <h2 id="result-title">{outcomeText(outcome, names, t)}</h2>
        <p className="muted">
          {resignationText(match.line, names, t) ?? t('game.finalScore', { high, low })}
        </p>
        <p className="result-notes muted">
          {!match.line.ending && describeRun(run, { shape: scene.shape, axis, names }, t)}{' '}
          {notesOn(match, view, t).join(' ')}{' '}
          {unfound.length > 0 && t('game.unfound', { count: unfound.length })}
          <span className="unseen">
            {unfound
              .slice(0, MOST_PLACES_TOLD)
              .map(
                (cell) =>
                  ` ${t('cell.at', { what: t('history.mine'), ...countedFromOne(shownPlace(scene.shape, axis, cell)) })}.`,
              )}
          </span>
        </p>
        {platform.isGuestPage && <p className="result-notes">{t('guest.saveSoon')}</p>}
        {level && (
          <p className="result-notes">
            <LevelRecordText level={level} />
          </p>
        )}
      </div>
      <div className="row">
        {computer && next && (
          <Button
            look="primary"
            icon={ChevronsUp}
            className="next-level"
            title={t(`level.${next}About`)}
            aria-busy={isDealing}
            onClick={() => games.startAgainst(table, { ...computer, level: next })}
          >
            {t('level.next', { level: t(`level.${next}`) })}
          </Button>
        )}
        <Button
          look={next ? 'plain' : 'primary'}
          icon={RotateCcw}
          disabled={!canRematch}
          aria-busy={isDealing}
          onClick={() => commands.run('rematch')}
        >
          {t('command.rematch')}
        </Button>
        {platform.isGuestPage && (
          <IconButton
            look="plain"
            icon={Download}
            label={t('command.save')}
            onClick={() => commands.run('save')}
          />
        )}
        {scene.lastMove && <Button onClick={() => panel.show('review')}>{t('command.review')}</Button>}
      </div>
    </section>
  );
}
