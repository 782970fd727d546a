import { ListOrdered, PencilLine, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDeferredValue } from 'react';
import { Button } from '../../../controls/Button.tsx';
import { onDemand } from '../../../controls/on-demand.ts';
import { CommandButton } from '../../../frame/CommandButton.tsx';
import { useNavigation, useServices, useSetting } from '../../../services/hooks.ts';
import { CloseCubeButton, Dock } from '../../../table/dock/Dock.tsx';
import type { DockNeeds } from '../../../table/dock/DockLine.tsx';
import { useFriend, usePointerFact, useTable, useTableFact } from '../../../table/state/use-table.ts';
import { CoachMenu } from '../coach/CoachMenu.tsx';
import type { Coaching } from '../coach/use-coaching.ts';
import { connectionText } from '../friend/connection-text.ts';
import { ProposalLine, shownProposal } from '../friend/ProposalBanner.tsx';
import { usePanel } from '../game/context.ts';
import { NewsLine } from './NewsLine.tsx';
import { Welcome } from './Welcome.tsx';

const ResultLine = onDemand(async () => (await import('../result/ResultLine.tsx')).ResultLine);

/** Under the boards: the result, the welcome or the latest news, and the way to the coach and the moves. */
export function GameDock({ needs, coaching }: { needs: DockNeeds; coaching: Coaching }): ReactNode {
  const { commands } = useServices();
  const {
    scene,
    theme: { t },
  } = needs.display;
  const [table, tab, friend] = [useTable(), usePanel('tab'), useFriend()];
  const isInDialog = useNavigation(({ dialog }) => dialog !== null);
  const isHeld = usePointerFact(({ heldPress }) => heldPress !== null);
  const isWelcoming = !useSetting('isWelcomeDismissed') && !friend && !isHeld;
  // The last move's own frame has enough to do.
  const isResultDue = useDeferredValue(scene.outcome !== null);

  const asker = useTableFact(({ match }) => shownProposal(match.state)?.by);
  const connection = connectionText(friend, needs.display);
  const isUnderResult = useTableFact(({ isClosed }) => isClosed);

  if (isWelcoming && scene.outcome === null) return <Welcome />;

  function main(): ReactNode {
    if (isUnderResult) return <div className="coach-line" />;
    const proposal = asker && !isInDialog && <ProposalLine table={table} />;
    // One's own request tells of the connection too.
    const all = {
      ...needs,
      [asker === friend?.seat ? 'ownRequest' : 'request']: proposal,
      connection: connection && !proposal && (scene.outcome === null || tab) && (
        <p role="status">{connection}</p>
      ),
    };
    if (scene.outcome !== null && isResultDue && !tab)
      return <ResultLine needs={all} outcome={scene.outcome} />;
    return <NewsLine needs={all} coaching={coaching} />;
  }

  const tools = (
    <>
      {scene.outcome === null && tab !== 'review' && <CommandButton id="note" icon={PencilLine} />}
      {scene.outcome === null ? (
        tab !== 'review' && <CoachMenu />
      ) : (
        <CloseCubeButton label={t('result.name')} />
      )}
      <Button icon={tab ? X : ListOrdered} aria-expanded={tab !== null} onClick={() => commands.run('moves')}>
        {t(tab ? 'app.close' : 'command.moves')}
      </Button>
    </>
  );
  return <Dock tools={tools}>{main()}</Dock>;
}
