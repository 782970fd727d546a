import type { ReactNode } from 'react';
import type { Outcome } from '#shared/minroob/position/types.ts';
import { Button } from '../../../controls/Button.tsx';
import { DockLine, type DockNeeds } from '../../../table/dock/DockLine.tsx';
import { resignationText } from '../../../table/players/move-text.ts';
import { useTableFact } from '../../../table/state/use-table.ts';
import { useNextSteps } from './next-steps.ts';
import { headlineOf } from './result-text.ts';

/** The result under the boards, with the best thing to do next. */
export function ResultLine({ needs, outcome }: { needs: DockNeeds; outcome: Outcome }): ReactNode {
  const { scene, names, theme } = needs.view;
  const match = useTableFact(({ match }) => match.state.match);
  const next = useNextSteps(outcome).at(0);
  const score = { high: Math.max(...scene.scores), low: Math.min(...scene.scores) };
  const action = next && (
    <Button look="primary" aria-busy={next.isBusy} onClick={next.run}>
      {next.label}
    </Button>
  );
  return (
    <DockLine {...needs} action={action}>
      <p className="result-line">
        <b>{headlineOf(match, outcome, names, theme.t)}</b> ·{' '}
        {resignationText(match.line, names, theme.t) ?? theme.t('game.finalScore', score)}
      </p>
    </DockLine>
  );
}
