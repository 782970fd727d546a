import type { ReactNode } from 'react';
import { onDemand } from '../../../controls/on-demand.ts';
import type { TableDisplay } from '../../../table/display/use-table-display.ts';
import { Timeline } from '../../../table/history/Timeline.tsx';
import { Moves } from './Moves.tsx';
import './side-panel.css';

const ReviewPanel = onDemand(async () => (await import('../review/ReviewPanel.tsx')).ReviewPanel);

/** The game's moves or its review, over the timeline. */
export function SidePanel({ display, tab }: { display: TableDisplay; tab: 'moves' | 'review' }): ReactNode {
  return (
    <section className="overview card" aria-label={display.theme.t(`panel.${tab}`)}>
      {tab === 'moves' ? <Moves display={display} /> : <ReviewPanel display={display} />}
      <Timeline />
    </section>
  );
}
