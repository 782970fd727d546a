import type { CSSProperties, ReactNode } from 'react';
import { minesLeft, PLAYERS } from '#shared/minroob/position/types.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { isAtMatchPoint, uncatchable, winningCount } from '#shared/minroob/rules/rules.ts';
import { classNames } from '../../controls/class-names.ts';
import { useT } from '../../services/hooks.ts';
import './race.css';

/** With more mines the track is one smooth bar. */
const MOST_SOCKETS = 19;

/** Both players fill the track from their ends. Whoever reaches the middle cannot be caught. */
export function Race({ scene }: { scene: Scene }): ReactNode {
  const t = useT();
  const { mines, scores, outcome, rules } = scene;
  const count = minesLeft(scene);
  const near = outcome === null ? PLAYERS.filter((player) => isAtMatchPoint(scene, player)) : [];
  const leader = outcome === null ? uncatchable(scene) : null;
  const isTense = near.length > 0 || leader !== null;

  function goal(): string {
    if (leader) return t('game.isDecided');
    if (near.length > 0) return t(near.length > 1 ? 'game.nextMineWins' : 'game.matchPoint');
    return rules.endWhenDecided ? t('game.goal', { count: winningCount(scene) }) : t('game.mostMines');
  }
  return (
    <div className="race">
      <p
        key={goal()}
        className={classNames('race-goal', isTense && 'tense')}
        data-player={leader ?? (near.length === 1 ? near[0] : undefined)}
      >
        {goal()}
      </p>
      <div
        className={classNames('race-track', mines <= MOST_SOCKETS && 'with-sockets')}
        style={{ '--mines': mines } as CSSProperties}
      >
        {PLAYERS.map((player) => (
          <i key={player} data-player={player} style={{ '--found': scores[player - 1] } as CSSProperties} />
        ))}
      </div>
      <p className="mines-left">
        <b>{t.number(count)}</b> {t('game.minesLeft', { count })}
      </p>
    </div>
  );
}
