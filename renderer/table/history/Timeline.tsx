import { Pause, Play } from 'lucide-react';
import { memo, type ReactNode, useEffect } from 'react';
import { IconButton } from '../../controls/Button.tsx';
import { useT } from '../../services/hooks.ts';
import { useMatch, useTable, useTableFact, useView } from '../state/use-table.ts';
import './history.css';

const REPLAY_STEP_MS = 800;

/** Steps, slides or plays through the game's moves. */
export const Timeline = memo(function Timeline(): ReactNode {
  const t = useT();
  const table = useTable();
  const ply = useTableFact(({ ply }) => ply);
  const total = useTableFact(({ steps }) => steps.length);
  const count = { ply: useTableFact(({ moveNumber }) => moveNumber), total };
  // A replay stops short of the moves that have been undone.
  const played = useMatch('played');
  const end = ply > played ? total : played;
  const isReplaying = useView('isReplaying');
  useEffect(() => {
    if (!isReplaying) return undefined;
    const timer = setTimeout(() => {
      table.lookAtPly(ply + 1);
      table.view.setReplaying(ply + 1 < end);
    }, REPLAY_STEP_MS);
    return () => clearTimeout(timer);
  }, [table, isReplaying, ply, end]);

  function togglePlaying(): void {
    if (!isReplaying && ply === end) table.lookAtPly(0);
    table.view.setReplaying(!isReplaying);
  }

  return (
    <div className="timeline">
      <IconButton
        icon={isReplaying ? Pause : Play}
        label={t(isReplaying ? 'history.pause' : 'history.replay')}
        disabled={end === 0}
        onClick={togglePlaying}
      />
      <input
        type="range"
        min={0}
        max={total}
        value={ply}
        disabled={total === 0}
        aria-label={t('history.timeline')}
        aria-valuetext={t('history.moveOf', count)}
        onChange={(event) => table.lookAtPly(event.target.valueAsNumber)}
      />
      <span className="caption" aria-hidden>
        {t('history.count', count)}
      </span>
    </div>
  );
});
