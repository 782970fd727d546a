import { Rotate3d } from 'lucide-react';
import type { ReactNode } from 'react';
import { classNames } from '../../../controls/class-names.ts';
import { CommandButton } from '../../../frame/CommandButton.tsx';
import { useSetting } from '../../../services/hooks.ts';
import type { BoardActions } from '../../../table/board/PlayBoard.tsx';
import { CubeView } from '../../../table/cube/CubeView.tsx';
import { Lens } from '../../../table/lens/Lens.tsx';
import type { TableView } from '../../../table/view/use-table-view.ts';
import type { PuzzleSession } from '../game/puzzle-session.ts';
import { PuzzleCoach } from './PuzzleCoach.tsx';
import { Solved } from './Solved.tsx';
import '../../../table/side/side.css';

interface SideProps {
  readonly session: PuzzleSession;
  readonly view: TableView;
  readonly actions: BoardActions;
  readonly isFlat: boolean;
  readonly isMaking: boolean;
}

export function PuzzleSide({ session, view, actions, isFlat, isMaking }: SideProps): ReactNode {
  const {
    layers,
    layer,
    overlays,
    comparison,
    theme: { t },
  } = view;
  const hasLens = useSetting('showsLens') || comparison !== null;
  return (
    <div className={classNames('side', isFlat && 'folded')}>
      {session.isSolved ? (
        <Solved session={session} isMaking={isMaking} />
      ) : (
        <>
          <PuzzleCoach session={session} />
          {hasLens && <Lens view={view} actions={actions} />}
        </>
      )}
      {!isFlat && (
        <section className="overview card" aria-label={t('panel.cube')}>
          <div className="panel-tabs">
            <CommandButton id="next-axis" icon={Rotate3d} />
          </div>
          <CubeView
            layers={layers}
            current={layer}
            overlays={overlays}
            onSelect={session.table.view.viewLayer}
          />
        </section>
      )}
    </div>
  );
}
