import { type ReactNode, type SubmitEvent, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { fitsOpenStart, PRESETS } from '#shared/minroob/match/setup.ts';
import { Button } from '../../../controls/Button.tsx';
import { Choice, Group, TextField } from '../../../controls/fields.tsx';
import { useObserved } from '../../../controls/use-observed.ts';
import { Dialog, DialogActions, DialogBody } from '../../../frame/Dialog.tsx';
import { useServices, useT } from '../../../services/hooks.ts';
import type { DialogProps } from '../../../services/navigation.ts';
import { changedRules } from '../../../table/players/rules-text.ts';
import { useGame, useIsDealing, useMinroob } from '../game/context.ts';
import { DealProgress } from './DealingDialog.tsx';
import { ModeFields } from './ModeFields.tsx';
import type { FormProps } from './MoreFields.tsx';
import { MoreFields } from './MoreFields.tsx';
import { NameFields } from './NameFields.tsx';
import { OpponentFields } from './OpponentFields.tsx';
import { checkForm, formOf, type SetupForm, type TextFieldId } from './setup-form.ts';
import './minroob-dialogs.css';

export function NewGameDialog({ onClose }: DialogProps): ReactNode {
  const { commands, platform, settings } = useServices();
  const t = useT();
  const [form, setForm] = useState(() => formOf(settings.state.setup, t));
  const [wantsCustom, setWantsCustom] = useState(false);
  const [invites, setInvites] = useState(false);
  const hasGuest = useObserved(
    useGame().table.match,
    ({ friend }) => friend !== null && friend.presence !== 'invited',
  );
  const isOnSite = platform.name === 'web';
  const [showsMore, setShowsMore] = useState(false);
  const [{ games }, isDealing] = [useMinroob(), useIsDealing()];
  useEffect(() => games.cancelDeal, [games]);
  const { setup, cube, problems } = checkForm(form);
  const preset = wantsCustom
    ? undefined
    : PRESETS.find(({ n, mines }) => n === cube?.n && mines === cube.mines);
  const change = (changed: Partial<SetupForm>): void => setForm({ ...form, ...changed });

  function text(id: TextFieldId): ReturnType<FormProps['text']> {
    const problem = problems[id];
    return {
      value: form[id],
      error: problem && t.problem(problem),
      onChange: (value) => change({ [id]: value }),
    };
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (!setup) {
      if (problems.seed) flushSync(() => setShowsMore(true));
      event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
      return;
    }

    games.startNew(setup, () => {
      onClose();
      if (invites) commands.run('invite');
    });
  }

  const last = settings.state.setup;
  const repeatsLayout =
    last.seed !== '' && last.seed === form.seed && last.n === cube?.n && last.mines === cube.mines;
  const cells = cube && cube.n ** 3;
  const density =
    cube && cells ? t('setup.density', { percent: (100 * cube.mines) / cells, count: cells }) : '';
  // What is folded away is still named, so that no game starts with a choice that was forgotten.
  const folded = [
    ...changedRules(form, t),
    form.seed.trim() && t('setup.seeded', { seed: form.seed }),
  ].filter(Boolean);

  return (
    <Dialog title={t('command.new')} className="new-game" onClose={onClose}>
      <form onSubmit={submit} noValidate>
        <DialogBody>
          {hasGuest && <p className="field-error">{t('invite.endsVisit')}</p>}
          <ModeFields mode={form} onChange={change} />
          <OpponentFields
            computer={form.computer}
            invites={invites}
            onChange={(computer, isInviting) => {
              change({ computer });
              setInvites(isInviting);
            }}
          />
          <NameFields form={form} change={change} text={text} />
          <Group title={t('setup.cube')}>
            <div className="presets">
              {PRESETS.map(({ id, n, mines }) => (
                <Choice
                  key={id}
                  name="preset"
                  checked={preset?.id === id}
                  onChoose={() => {
                    setWantsCustom(false);
                    change({ n: t.number(n), mines: t.number(mines) });
                  }}
                >
                  {t(`setup.${id}`)}
                  <small>{t('setup.preset', { n, count: mines })}</small>
                </Choice>
              ))}
              <Choice name="preset" checked={!preset} onChoose={() => setWantsCustom(true)}>
                {t('setup.custom')}
                <small>{t('setup.customHint')}</small>
              </Choice>
            </div>
            {!preset && (
              <div className="field-pair">
                <TextField
                  label={t('setup.size')}
                  inputMode="numeric"
                  {...text('n')}
                  onFocus={() => setWantsCustom(true)}
                />
                <TextField
                  label={t('setup.mines')}
                  inputMode="numeric"
                  hint={density}
                  {...text('mines')}
                  onFocus={() => setWantsCustom(true)}
                />
              </div>
            )}
            {form.start === 'open' && cube && !fitsOpenStart(cube.n, cube.mines) && (
              <p className="starts-blank" role="status">
                {t('setup.startsBlank')}
              </p>
            )}
          </Group>
          <details
            className="more"
            open={showsMore}
            onToggle={({ currentTarget }) => setShowsMore(currentTarget.open)}
          >
            <summary>
              <b>{t('setup.more')}</b> {!showsMore && <bdi className="muted">{folded.join(' · ')}</bdi>}
            </summary>
            <MoreFields form={form} change={change} text={text} repeatsLayout={repeatsLayout} />
          </details>
        </DialogBody>
        <DialogActions>
          <DealProgress />
          <Button onClick={onClose}>{t('app.cancel')}</Button>
          <Button look="primary" type="submit" disabled={invites && isOnSite} aria-busy={isDealing}>
            {t(isDealing ? 'setup.dealing' : invites ? 'command.invite' : 'setup.start')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
