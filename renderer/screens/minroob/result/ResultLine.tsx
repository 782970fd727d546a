import type { ReactNode } from 'react';
import type { Outcome } from '#shared/minroob/position/types.ts';
import { Button } from '../../../controls/Button.tsx';
import { DockLine, type DockNeeds } from '../../../table/dock/DockLine.tsx';
import { resignationText } from '../../../table/players/move-text.ts';
import { useTableFact } from '../../../table/state/use-table.ts';
import { useNextSteps } from './next-steps.ts';
import { headlineOf } from './result-text.ts';

/** The result under the boards, with the best thing to do next and the review. */
export function ResultLine({ needs, outcome }: { needs: DockNeeds; outcome: Outcome }): ReactNode {
  const { scene, names, theme } = needs.display;
  const match = useTableFact(({ match }) => match.state.match);
  const steps = useNextSteps(outcome).filter(({ isReview }, at) => at === 0 || isReview);
  const score = { high: Math.max(...scene.scores), low: Math.min(...scene.scores) };
  const action = steps.map(({ label, isBusy, run }, at) => (
    <Button key={label} look={at === 0 ? 'primary' : 'plain'} aria-busy={isBusy} onClick={run}>
      {label}
    </Button>
  ));
  return (
    <DockLine {...needs} action={action}>
      <p className="result">
        <b>{headlineOf(match, outcome, names, theme.t)}</b> ·{' '}
        {resignationText(match.line, names, theme.t) ?? theme.t('game.finalScore', score)}
      </p>
    </DockLine>
  );
}
