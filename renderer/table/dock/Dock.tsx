import { Box, Columns3, Rotate3d } from 'lucide-react';
import type { ReactNode } from 'react';
import { memo } from 'react';
import { Button } from '../../controls/Button.tsx';
import { onDemand } from '../../controls/on-demand.ts';
import { useServices, useT } from '../../services/hooks.ts';
import { chooseView } from '../state/table-commands.ts';
import { useLayerView, useTableFact } from '../state/use-table.ts';
import './dock.css';

const NoteChips = onDemand(async () => (await import('../notes/NoteChips.tsx')).NoteChips);

const ViewSwitch = memo(function ViewSwitch(): ReactNode {
  const t = useT();
  const { settings } = useServices();
  const isCube = useLayerView() === 'cube';
  return (
    <fieldset className="switch view-switch" aria-label={t('menu.view')}>
      <Button look="quiet" icon={Box} aria-pressed={isCube} onClick={() => chooseView(settings, 'cube')}>
        <span>{t('cube.cube')}</span>
      </Button>
      <Button
        look="quiet"
        icon={Columns3}
        aria-pressed={!isCube}
        onClick={() => isCube && chooseView(settings, settings.state.flatView)}
      >
        <span>{t('cube.flat')}</span>
      </Button>
    </fieldset>
  );
});

/** The strip under the boards: the switch between views, what there is to say, and the tools. */
export function Dock({ tools, children }: { tools?: ReactNode; children: ReactNode }): ReactNode {
  const hasNotes = useTableFact(({ match, view }) =>
    [match.state.match.marks, ...Object.values(view.state.pastMarks)].some(({ notes }) => notes),
  );
  return (
    <div className="dock">
      <ViewSwitch />
      <div className="dock-main">
        {hasNotes && <NoteChips />}
        {children}
      </div>
      <div className="dock-tools">{tools}</div>
    </div>
  );
}

/** Closes a finished cube into a solid, and opens it again. */
export function CloseCubeButton({ label }: { label: string }): ReactNode {
  const { commands } = useServices();
  const isClosed = useTableFact(({ isClosed }) => isClosed);
  return (
    <Button icon={Rotate3d} aria-pressed={isClosed} onClick={() => commands.run('close-cube')}>
      {label}
    </Button>
  );
}
