import type { ReactNode, SubmitEvent } from 'react';
import { useState } from 'react';
import { MAX_NAME_LENGTH } from '#shared/minroob/match/setup.ts';
import { parseText } from '#shared/text.ts';
import { Button } from '../../../controls/Button.tsx';
import { TextField } from '../../../controls/fields.tsx';
import { Screen } from '../../../frame/Screen.tsx';
import { runCommand } from '../../../services/commands.ts';
import { useT } from '../../../services/language.ts';
import { chime, playSound } from '../../../services/synth.ts';
import { Token } from '../../../table/players/Token.tsx';
import { useCurrentGame } from '../game/current-game.ts';
import { MinroobScreen } from '../MinroobScreen.tsx';
import { useVisiting } from './visiting.ts';
import './guest.css';

function JoinForm(): ReactNode {
  const t = useT();
  const { name: last, join } = useVisiting();
  const [typed, setTyped] = useState(last);
  const name = parseText(typed, MAX_NAME_LENGTH);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!name.ok) return;
    // A browser allows later sounds only after one that a press has made.
    playSound(chime([72], 0, 0.25));
    join(name.value);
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
      <Button onClick={() => runCommand('how-to-play')}>{t('command.how-to-play')}</Button>
    </form>
  );
}

/** All of a guest's page: the doorstep, and then the game. */
export function GuestScreen(): ReactNode {
  const t = useT();
  const stage = useVisiting(({ stage }) => stage);
  const hasTable = useCurrentGame(({ table }) => table !== null);
  if (hasTable && (stage === 'seated' || stage === 'left')) return <MinroobScreen />;
  const isOpen = stage === 'vacant' || stage === 'connecting' || stage === 'seated';
  return (
    <Screen title={t('app.name')}>
      <section className="doorstep card stack">
        <div className="doorstep-tokens">
          <Token player={1} />
          <Token player={2} />
        </div>
        {isOpen && <h2>{t('guest.invited')}</h2>}
        {stage === 'vacant' ? (
          <JoinForm />
        ) : (
          <p role={isOpen ? 'status' : 'alert'}>{t(isOpen ? 'guest.connecting' : `guest.${stage}`)}</p>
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
