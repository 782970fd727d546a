import { Pause, Play } from 'lucide-react';
import { memo, type ReactNode, useEffect } from 'react';
import { IconButton } from '../../common/Button.tsx';
import { useT } from '../../shell/shell-store.ts';
import { seekPly, setReplaying, useMinroob } from '../minroob-store.ts';
import './history.css';

const REPLAY_STEP_MS = 800;

/** Steps, slides or plays through the game's moves. */
export const Timeline = memo(function Timeline(): ReactNode {
  const t = useT();
  const ply = useMinroob((state) => state.match.game.ply);
  const total = useMinroob((state) => state.match.game.moves.length);
  const isReplaying = useMinroob((state) => state.isReplaying);
  useEffect(() => {
    if (!isReplaying) return undefined;
    const timer = setTimeout(() => {
      seekPly(ply + 1);
      setReplaying(ply + 1 < total);
    }, REPLAY_STEP_MS);
    return () => clearTimeout(timer);
  }, [isReplaying, ply, total]);

  function togglePlaying(): void {
    if (!isReplaying && ply === total) seekPly(0);
    setReplaying(!isReplaying);
  }

  return (
    <div className="timeline">
      <IconButton
        icon={isReplaying ? Pause : Play}
        label={t(isReplaying ? 'history.pause' : 'history.replay')}
        disabled={total === 0}
        onClick={togglePlaying}
      />
      <input
        type="range"
        min={0}
        max={total}
        value={ply}
        disabled={total === 0}
        aria-label={t('history.timeline')}
        aria-valuetext={t('history.moveOf', { ply, total })}
        onChange={(event) => seekPly(event.target.valueAsNumber)}
      />
      <span className="caption" aria-hidden>
        {t('history.count', { ply, total })}
      </span>
    </div>
  );
});
