import type { ReactNode } from 'react';
import { onDemand } from '../../../controls/on-demand.ts';
import { Timeline } from '../../../table/history/Timeline.tsx';
import type { TableView } from '../../../table/view/use-table-view.ts';
import { Moves } from './Moves.tsx';
import './side-panel.css';

const ReviewPanel = onDemand(async () => (await import('../review/ReviewPanel.tsx')).ReviewPanel);

/** The game's moves or its review, over the timeline. */
export function SidePanel({ view, tab }: { view: TableView; tab: 'moves' | 'review' }): ReactNode {
  return (
    <section className="overview card" aria-label={view.theme.t(`panel.${tab}`)}>
      {tab === 'moves' ? <Moves view={view} /> : <ReviewPanel view={view} />}
      <Timeline />
    </section>
  );
}
