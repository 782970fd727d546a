import { type ReactNode, useEffect, useState } from 'react';
import { matchOf } from '#shared/minroob/files/save.ts';
import { isFinished, sceneOf, seek } from '#shared/minroob/game.ts';
import { shownNames } from '#shared/minroob/names.ts';
import { PLAYERS } from '#shared/minroob/types.ts';
import type { RecentGame, Session } from '#shared/session.ts';
import { Button } from '../../common/Button.tsx';
import { Dialog, DialogBody, type DialogProps } from '../../common/Dialog.tsx';
import { host } from '../../hosts/host.ts';
import { useT } from '../../shell/shell-store.ts';
import { replaySession, resumeSession } from '../minroob-store.ts';
import { Token } from '../panels/Token.tsx';
import './minroob-dialogs.css';

function Entry({ game, onClose }: DialogProps & { game: RecentGame }): ReactNode {
  const t = useT();
  const { save, playedAt } = game;
  const played = matchOf(save).game;
  // A finished game may have been left at an earlier move, by a replay or a review.
  const { n, mines, scores, outcome } = sceneOf(isFinished(played) ? seek(played, Infinity) : played);
  const names = shownNames(save, t);
  const count = save.moves.length;
  const progress = count === 0 ? t('recent.notStarted') : t('recent.moves', { count });
  const choose = (open: (session: Session) => void) => (): void => {
    open(game);
    onClose();
  };
  return (
    <li className="recent-game">
      <div className="recent-text">
        <p className="recent-players">
          {PLAYERS.map((player) => (
            <span key={player}>
              <Token player={player} />
              <bdi className="clipped">{names[player - 1]}</bdi> <b>{t.number(scores[player - 1])}</b>
            </span>
          ))}
        </p>
        <p className="recent-facts muted">
          <span>{t('game.size', { n })}</span>
          <span>{t('game.mines', { count: mines })}</span>
          <span>{outcome === null ? progress : t('recent.finished')}</span>
          <time dateTime={new Date(playedAt).toISOString()}>{t.date(playedAt)}</time>
        </p>
      </div>
      <div className="row">
        <Button look="quiet" disabled={count + save.undone.length === 0} onClick={choose(replaySession)}>
          {t('recent.replay')}
        </Button>
        <Button onClick={choose(resumeSession)}>
          {t(outcome === null ? 'recent.resume' : 'recent.view')}
        </Button>
      </div>
    </li>
  );
}

export function RecentGamesDialog({ onClose }: DialogProps): ReactNode {
  const t = useT();
  const [games, setGames] = useState<readonly RecentGame[] | null>(null);
  useEffect(() => void host.request('recentGames', null).then(setGames), []);
  if (!games) return null;
  return (
    <Dialog title={t('command.recent-games')} className="recent-games" onClose={onClose}>
      <DialogBody>
        {games.length === 0 && <p className="muted">{t('recent.empty')}</p>}
        <ul>
          {games.map((game) => (
            <Entry key={game.id} game={game} onClose={onClose} />
          ))}
        </ul>
      </DialogBody>
    </Dialog>
  );
}
