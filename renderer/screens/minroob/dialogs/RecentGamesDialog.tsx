import { Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { shownNames } from '#shared/minroob/match/names.ts';
import { PLAYERS } from '#shared/minroob/position/types.ts';
import { sceneAt } from '#shared/minroob/rules/line.ts';
import { Button, IconButton } from '../../../controls/Button.tsx';
import { Dialog, DialogActions, DialogBody } from '../../../frame/Dialog.tsx';
import { useServices, useT } from '../../../services/hooks.ts';
import type { DialogProps } from '../../../services/navigation.ts';
import { resignationText } from '../../../table/players/move-text.ts';
import { Token } from '../../../table/players/Token.tsx';
import { useMinroob } from '../game/context.ts';
import type { ListedGame } from '../game/recent-games.ts';
import { listRecentGames } from '../game/recent-games.ts';
import './minroob-dialogs.css';

function Entry({
  game,
  onClose,
  onRemove,
}: DialogProps & { game: ListedGame; onRemove: () => void }): ReactNode {
  const t = useT();
  const { games } = useMinroob();
  const { match, playedAt } = game;
  const { shape, mines, scores, outcome } = sceneAt(match.line, match.played);
  const names = shownNames(match, t);
  const count = match.played;
  const undone = match.line.steps.length - count;
  const progress = count + undone === 0 ? t('recent.notStarted') : t('recent.moves', { count });
  const choose = (open: () => void) => (): void => {
    onClose();
    games.whenTableIsFree(open);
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
          <span>{t('game.size', { n: shape.layers })}</span>
          <span>{t('game.mines', { count: mines })}</span>
          <span>
            {outcome === null ? progress : (resignationText(match.line, names, t) ?? t('recent.finished'))}
          </span>
          {game.hasFriend && <span>{t('recent.withFriend')}</span>}
          {match.branchedAt !== null && <span>{t('recent.branch', { move: match.branchedAt + 1 })}</span>}
          {undone > 0 && <span>{t('recent.undone', { count: undone })}</span>}
          <time dateTime={new Date(playedAt).toISOString()}>{t.date(playedAt)}</time>
        </p>
      </div>
      <div className="row">
        <Button look="quiet" disabled={match.line.steps.length === 0} onClick={choose(game.replay)}>
          {t('recent.replay')}
        </Button>
        <Button onClick={choose(game.resume)}>{t(outcome === null ? 'recent.resume' : 'recent.view')}</Button>
        <IconButton icon={Trash2} label={t('skins.remove')} onClick={onRemove} />
      </div>
    </li>
  );
}

export function RecentGamesDialog({ onClose }: DialogProps): ReactNode {
  const { bridge } = useServices();
  const t = useT();
  const { games: source } = useMinroob();
  const [games, setGames] = useState<readonly ListedGame[] | null>(null);
  const [removed, setRemoved] = useState(0);
  useEffect(() => void listRecentGames(bridge, source).then(setGames), [bridge, source]);

  async function change(request: Promise<void>, by: number): Promise<void> {
    await request;
    setRemoved((count) => count + by);
    setGames(await listRecentGames(bridge, source));
    // The button that had the focus may have gone.
    document.querySelector<HTMLElement>('.recent-games .dialog-body')?.focus();
  }

  if (!games) return null;
  return (
    <Dialog title={t('command.recent-games')} className="recent-games" onClose={onClose}>
      <DialogBody isText>
        {games.length === 0 && <p className="muted">{t('recent.empty')}</p>}
        <ul>
          {games.map((game) => (
            <Entry
              key={game.id}
              game={game}
              onClose={onClose}
              onRemove={() => change(bridge.request('forgetGame', game.id), 1)}
            />
          ))}
        </ul>
      </DialogBody>
      <DialogActions>
        <p className="removed-games muted" role="status">
          {removed > 0 && t('recent.removed', { count: removed })}
        </p>
        <Button
          icon={Undo2}
          disabled={removed === 0}
          onClick={() => change(bridge.request('unforgetGame', null), -1)}
        >
          {t('recent.putBack')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
