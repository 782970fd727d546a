import { Trophy, Wifi, WifiOff } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import type { Seats } from '#shared/minroob/match/seats.ts';
import { minesLeft, type PerPlayer, PLAYERS, type Player } from '#shared/minroob/position/types.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { classNames } from '../../controls/class-names.ts';
import { useT } from '../../services/hooks.ts';
import { Token } from './Token.tsx';
import './state.css';

/** With more mines the track is one smooth bar. */
const MOST_NOTCHES = 35;

interface StateProps {
  readonly scene: Pick<Scene, 'mines' | 'scores' | 'turn' | 'outcome'>;
  readonly names: PerPlayer<string>;
  readonly seats: Seats;
  /** Of the person at another device. */
  readonly presence?: 'invited' | 'here' | 'away' | 'left';
  /** Games won in this run of rematches; null in its first game. */
  readonly wins: PerPlayer<number> | null;
}

function SeatCard({
  scene,
  names,
  wins,
  seats,
  presence,
  player,
}: StateProps & { player: Player }): ReactNode {
  const t = useT();
  // Once the other player has left, it is nobody's turn.
  const isActive = (scene.outcome ?? (presence === 'left' ? null : scene.turn)) === player;
  const toMove = seats[player - 1].kind === 'person' ? 'game.toMove' : 'game.computerToMove';
  const far = seats[player - 1].kind === 'guest' ? presence : undefined;
  const Signal = far === 'here' ? Wifi : WifiOff;
  const score = scene.scores[player - 1];
  return (
    <div className={classNames('seat', isActive && 'active')} data-player={player}>
      <Token player={player} />
      <div className="seat-text">
        <bdi className="seat-name" title={names[player - 1]}>
          {names[player - 1]}
        </bdi>
        <span className="seat-status">
          {far && (
            <span className="seat-presence" data-presence={far} title={t(`friend.${far}`)}>
              <Signal aria-hidden />
              <span className={isActive && far === 'here' ? 'unseen' : 'clipped'}>{t(`friend.${far}`)}</span>
            </span>
          )}
          {isActive && (far ?? 'here') === 'here' && (
            <span className="clipped">{t(scene.outcome === null ? toMove : 'game.winner')}</span>
          )}
          {presence && !far && !isActive && <span className="clipped">{t('friend.you')}</span>}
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

/** Both players race from their ends to the middle, where the winning count lies. It says whose turn it is, or who won. */
export function State(props: StateProps): ReactNode {
  const t = useT();
  const { turn, outcome, mines, scores } = props.scene;
  const count = minesLeft(props.scene);
  return (
    <div className={`state ${outcome === null ? `turn-${turn}` : `win-${outcome}`}`}>
      <SeatCard {...props} player={1} />
      <div className="race">
        <p className="race-goal">{t('game.goal', { count: Math.floor(mines / 2) + 1 })}</p>
        <div className="race-track" style={{ '--mines': mines > MOST_NOTCHES ? 1 : mines } as CSSProperties}>
          {PLAYERS.map((player) => (
            <i key={player} data-player={player} style={{ scale: `${scores[player - 1] / mines} 1` }} />
          ))}
        </div>
        <p className="mines-left">
          <b>{t.number(count)}</b> {t('game.minesLeft', { count })}
        </p>
      </div>
      <SeatCard {...props} player={2} />
    </div>
  );
}
