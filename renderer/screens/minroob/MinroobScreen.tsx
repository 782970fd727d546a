import { Flag, Plus, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { seriesOf } from '#shared/minroob/match/match.ts';
import { awaitsChange, isSureOfTurn } from '#shared/minroob/match/rights.ts';
import { onDemand } from '../../controls/on-demand.ts';
import { useObserved } from '../../controls/use-observed.ts';
import { CommandButton } from '../../frame/CommandButton.tsx';
import { Screen } from '../../frame/Screen.tsx';
import { useServices, useT } from '../../services/hooks.ts';
import { useNames } from '../../table/display/use-names.ts';
import { LiveTable } from '../../table/effects/LiveTable.tsx';
import { PlayArea } from '../../table/PlayArea.tsx';
import { State } from '../../table/players/State.tsx';
import { useFriend, useTableFact } from '../../table/state/use-table.ts';
import { useCoaching } from './coach/use-coaching.ts';
import { useGame, usePanel } from './game/context.ts';
import { GameDock } from './panels/GameDock.tsx';
import { useAnnotations } from './use-annotations.ts';

const SidePanel = onDemand(async () => (await import('./panels/SidePanel.tsx')).SidePanel);

const ResultScreen = onDemand(async () => (await import('./result/ResultScreen.tsx')).ResultScreen);

function Game(): ReactNode {
  const coaching = useCoaching();
  const tab = usePanel('tab');
  return (
    <PlayArea
      annotations={useAnnotations(coaching)}
      hasRequest={useTableFact(({ rights }) => rights.answer)}
      renderDock={(needs) => <GameDock needs={needs} coaching={coaching} />}
      renderResult={(display, solidFrame) => <ResultScreen display={display} solidFrame={solidFrame} />}
      renderPanel={tab ? (display): ReactNode => <SidePanel display={display} tab={tab} /> : undefined}
    />
  );
}

function Scoreboard(): ReactNode {
  const scene = useTableFact(({ scene }) => scene);
  const match = useTableFact(({ match }) => match.state.match);
  const { tally, seats } = match;
  const isSeries = tally.wins[0] + tally.wins[1] + tally.draws > 0;
  const friend = useFriend();
  const isInDoubt = useTableFact(({ match }) => friend !== null && !isSureOfTurn(match.state));
  return (
    <State
      scene={scene}
      names={useNames()}
      seats={seats}
      presence={friend?.presence}
      doubt={isInDoubt && friend ? (awaitsChange(friend) ? 'sending' : 'unknown') : undefined}
      wins={isSeries ? seriesOf(match).wins : null}
    />
  );
}

export function MinroobScreen(): ReactNode {
  const { platform } = useServices();
  const t = useT();
  const { table } = useGame();
  const hasFriend = useObserved(table.match, ({ friend }) => friend !== null);
  return (
    <LiveTable table={table}>
      <Screen
        title={t('app.name')}
        headline={<Scoreboard />}
        isInPlay
        actions={
          <>
            <CommandButton id="undo" icon={Undo2} />
            {hasFriend ? (
              <CommandButton id="resign" icon={Flag} isNamed={platform.isGuestPage} />
            ) : (
              <CommandButton id="new" icon={Plus} isNamed />
            )}
          </>
        }
      >
        <Game />
      </Screen>
    </LiveTable>
  );
}
