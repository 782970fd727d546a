import type { ReactNode, SubmitEvent } from 'react';
import { useState } from 'react';
import type { Parting } from '#shared/contracts/guest.ts';
import { PARTINGS } from '#shared/contracts/guest.ts';
import type { Joining } from '#shared/hosting/joining.ts';
import { MAX_NAME_LENGTH } from '#shared/minroob/match/setup.ts';
import { parseText } from '#shared/text.ts';
import { Button } from '../../../controls/Button.tsx';
import { TextField } from '../../../controls/fields.tsx';
import { useObserved } from '../../../controls/use-observed.ts';
import { Screen } from '../../../frame/Screen.tsx';
import { useServices, useT } from '../../../services/hooks.ts';
import { chime } from '../../../services/synth.ts';
import { Token } from '../../../table/players/Token.tsx';
import { useMinroob } from '../game/context.ts';
import './guest.css';

function JoinForm({ joining }: { joining: Joining }): ReactNode {
  const { commands, synth } = useServices();
  const t = useT();
  const [typed, setTyped] = useState(joining.lastName);
  const name = parseText(typed, MAX_NAME_LENGTH);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!name.ok) return;
    // A browser allows later sounds only after one that a press has made.
    synth.play(chime([72], 0, 0.25));
    joining.join(name.value);
  }

  return (
    <form className="stack" onSubmit={submit}>
      <p>{t('guest.about')}</p>
      <TextField
        label={t('guest.name')}
        value={typed}
        dir="auto"
        autoComplete="nickname"
        enterKeyHint="go"
        error={name.ok ? undefined : t.problem(name.problem)}
        onChange={setTyped}
      />
      <Button look="primary" type="submit">
        {t('guest.join')}
      </Button>
      <Button onClick={() => commands.run('how-to-play')}>{t('command.how-to-play')}</Button>
    </form>
  );
}

interface GuestScreenProps {
  readonly joining: Joining;
  readonly saveText: (stem: string, text: string) => void;
  readonly children: ReactNode;
}

/** All of a guest's page: the way in, and then the game in `children`. */
export function GuestScreen({ joining, saveText, children }: GuestScreenProps): ReactNode {
  const t = useT();
  const stage = useObserved(joining, ({ stage }) => stage);
  const hasTable = useObserved(useMinroob().current, ({ game }) => game !== null);
  if (hasTable && (stage === 'seated' || PARTINGS.includes(stage as Parting))) return children;
  const isOpen = stage === 'vacant' || stage === 'connecting' || stage === 'seated';
  return (
    <Screen title={t('app.name')}>
      <section className="join-card card stack">
        <div className="join-card-tokens">
          <Token player={1} />
          <Token player={2} />
        </div>
        {isOpen && <h2>{t('guest.invited')}</h2>}
        {stage === 'vacant' ? (
          <JoinForm joining={joining} />
        ) : (
          <p role={isOpen ? 'status' : 'alert'}>{t(isOpen ? 'guest.connecting' : `guest.${stage}`)}</p>
        )}
        {joining.lastGame && stage !== 'connecting' && stage !== 'seated' && (
          <Button onClick={() => saveText(t('app.name'), joining.lastGame as string)}>
            {t('guest.saveLast')}
          </Button>
        )}
        {stage === 'elsewhere' && (
          <Button look="primary" onClick={() => location.reload()}>
            {t('guest.playHere')}
          </Button>
        )}
      </section>
    </Screen>
  );
}
