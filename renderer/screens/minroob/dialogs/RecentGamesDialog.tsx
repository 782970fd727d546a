import { type ReactNode, useEffect, useState } from 'react';
import { sceneAt } from '#shared/minroob/line.ts';
import { shownNames } from '#shared/minroob/names.ts';
import { PLAYERS } from '#shared/minroob/types.ts';
import { Button } from '../../../controls/Button.tsx';
import { Dialog, DialogBody } from '../../../frame/Dialog.tsx';
import { useT } from '../../../services/language.ts';
import type { DialogProps } from '../../../services/navigation.ts';
import { Token } from '../../../table/players/Token.tsx';
import type { ListedGame } from '../game/recent-games.ts';
import { listRecentGames } from '../game/recent-games.ts';
import './minroob-dialogs.css';

function Entry({ game, onClose }: DialogProps & { game: ListedGame }): ReactNode {
  const t = useT();
  const { match, playedAt } = game;
  const { n, mines, scores, outcome } = sceneAt(match.line, match.played);
  const names = shownNames(match, t);
  const count = match.played;
  const progress = count === 0 ? t('recent.notStarted') : t('recent.moves', { count });
  const choose = (open: () => void) => (): void => {
    open();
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
        <Button look="quiet" disabled={match.line.steps.length === 0} onClick={choose(game.replay)}>
          {t('recent.replay')}
        </Button>
        <Button onClick={choose(game.resume)}>{t(outcome === null ? 'recent.resume' : 'recent.view')}</Button>
      </div>
    </li>
  );
}

export function RecentGamesDialog({ onClose }: DialogProps): ReactNode {
  const t = useT();
  const [games, setGames] = useState<readonly ListedGame[] | null>(null);
  useEffect(() => void listRecentGames().then(setGames), []);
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
