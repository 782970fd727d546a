import { Crown, Trophy, Wifi, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Seats } from '#shared/minroob/match/seats.ts';
import type { PerPlayer, Player } from '#shared/minroob/position/types.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { isAtMatchPoint, uncatchable } from '#shared/minroob/rules/rules.ts';
import { classNames } from '../../controls/class-names.ts';
import { onDemand } from '../../controls/on-demand.ts';
import { useT } from '../../services/hooks.ts';
import { moodOf } from './mood.ts';
import { Race } from './Race.tsx';
import { Token } from './Token.tsx';
import './state.css';

const LevelFace = onDemand(async () => (await import('./LevelFace.tsx')).LevelFace);

interface StateProps {
  readonly scene: Scene;
  readonly names: PerPlayer<string>;
  readonly seats: Seats;
  /** Of the person at another device. */
  readonly presence?: 'invited' | 'here' | 'away' | 'left';
  /** Why the person at this screen is not told that it is their turn, though the last news says so. */
  readonly doubt?: 'sending' | 'unknown';
  /** Games won in this run of rematches; null in its first game. */
  readonly wins: PerPlayer<number> | null;
}

function SeatCard({
  scene,
  names,
  wins,
  seats,
  presence,
  doubt,
  player,
}: StateProps & { player: Player }): ReactNode {
  const t = useT();
  // Once the other player has left, it is nobody's turn.
  const isActive = (scene.outcome ?? (presence === 'left' ? null : scene.turn)) === player;
  const seat = seats[player - 1];
  const toMove =
    seat.kind === 'person' ? 'game.toMove' : seat.kind === 'computer' ? 'game.thinking' : 'game.theirTurn';
  const isNearWin = scene.outcome === null && isAtMatchPoint(scene, player);
  const far = seat.kind === 'guest' ? presence : undefined;
  const isTold = isActive && (far ? far === 'here' : !doubt || scene.outcome !== null);
  const isSending = doubt === 'sending' && !far && isActive && scene.outcome === null;
  const Signal = far === 'here' ? Wifi : WifiOff;
  const score = scene.scores[player - 1];
  return (
    <div
      className={classNames('seat', isActive && 'active', isNearWin && 'at-match-point')}
      data-player={player}
    >
      <span className="portrait">
        {seat.kind === 'computer' && <LevelFace level={seat.level} mood={moodOf(scene, player)} />}
        <Token player={player} />
        {(scene.outcome ?? uncatchable(scene)) === player && <Crown className="crown" aria-hidden />}
      </span>
      <div className="seat-text">
        <bdi className="seat-name" title={names[player - 1]}>
          {seat.kind === 'computer' ? t(`level.${seat.level}`) : names[player - 1]}
        </bdi>
        <span className="seat-status">
          {far && (
            <span className="seat-presence" data-presence={far} title={t(`friend.${far}`)}>
              <Signal aria-hidden />
              <span className={isActive && far === 'here' ? 'unseen' : 'clipped'}>{t(`friend.${far}`)}</span>
            </span>
          )}
          {isSending && <span className="clipped">{t('guest.sending')}</span>}
          {isTold && <span className="clipped">{t(scene.outcome === null ? toMove : 'game.winner')}</span>}
          {presence && !far && !isTold && !isSending && <span className="clipped">{t('friend.you')}</span>}
          {wins && (
            <span
              className="seat-wins"
              role="img"
              aria-label={t('game.gamesWon', { count: wins[player - 1] })}
            >
              <Trophy aria-hidden />
              {t.number(wins[player - 1])}
            </span>
          )}
        </span>
      </div>
      <span key={score} className="score">
        {t.number(score)}
      </span>
    </div>
  );
}

/** Says whose turn it is, or who won. */
export function State(props: StateProps): ReactNode {
  const { turn, outcome } = props.scene;
  return (
    <div className={`state ${outcome === null ? `turn-${turn}` : `win-${outcome}`}`}>
      <SeatCard {...props} player={1} />
      <Race scene={props.scene} />
      <SeatCard {...props} player={2} />
    </div>
  );
}
