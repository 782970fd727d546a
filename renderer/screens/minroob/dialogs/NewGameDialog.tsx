import { type ComponentProps, type ReactNode, type SubmitEvent, useState } from 'react';
import { cellCount } from '#shared/minroob/cube.ts';
import { shownNames } from '#shared/minroob/names.ts';
import { seatsOf } from '#shared/minroob/seats.ts';
import { PRESETS } from '#shared/minroob/setup.ts';
import { PLAYERS } from '#shared/minroob/types.ts';
import { Button } from '../../../controls/Button.tsx';
import { Check, Choice, Group, TextField } from '../../../controls/fields.tsx';
import { Dialog, DialogActions, DialogBody } from '../../../frame/Dialog.tsx';
import { useT } from '../../../services/language.ts';
import type { DialogProps } from '../../../services/navigation.ts';
import { changeSettings, currentSettings } from '../../../services/settings.ts';
import { Token } from '../../../table/players/Token.tsx';
import { startNewGame } from '../game/current-game.ts';
import { OpponentFields } from './OpponentFields.tsx';
import { checkForm, formOf, type SetupForm, type TextFieldId, withSeatsSwapped } from './setup-form.ts';
import './minroob-dialogs.css';

export function NewGameDialog({ onClose }: DialogProps): ReactNode {
  const t = useT();
  const [form, setForm] = useState(() => formOf(currentSettings().setup, t));
  const [wantsCustom, setWantsCustom] = useState(false);
  const { setup, cube, problems } = checkForm(form);
  const preset = wantsCustom
    ? undefined
    : PRESETS.find(({ n, mines }) => n === cube?.n && mines === cube.mines);
  const change = (changed: Partial<SetupForm>): void => setForm({ ...form, ...changed });

  function text(id: TextFieldId): Pick<ComponentProps<typeof TextField>, 'value' | 'error' | 'onChange'> {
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
      event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
      return;
    }
    changeSettings({ setup });
    startNewGame(setup);
    onClose();
  }

  const last = currentSettings().setup;
  const repeatsLayout =
    last.seed !== '' && last.seed === form.seed && last.n === cube?.n && last.mines === cube.mines;
  const cells = cube && cellCount(cube.n);
  const density =
    cube && cells ? t('setup.density', { percent: (100 * cube.mines) / cells, count: cells }) : '';
  return (
    <Dialog title={t('command.new')} className="new-game" onClose={onClose}>
      <form onSubmit={submit} noValidate>
        <DialogBody>
          <Group title={t('setup.cube')}>
            <div className="presets">
              {PRESETS.map(({ id, n, mines }) => (
                <Choice
                  key={id}
                  name="preset"
                  checked={preset?.id === id}
                  data-first-focus={preset?.id === id || undefined}
                  onChoose={() => {
                    setWantsCustom(false);
                    change({ n: t.number(n), mines: t.number(mines) });
                  }}
                >
                  {t(`setup.${id}`)}
                  <small>{t('setup.preset', { n, count: mines })}</small>
                </Choice>
              ))}
              <Choice
                name="preset"
                checked={!preset}
                data-first-focus={!preset || undefined}
                onChoose={() => setWantsCustom(true)}
              >
                {t('setup.custom')}
                <small>{t('setup.customHint')}</small>
              </Choice>
            </div>
            <div className="field-pair">
              <TextField label={t('setup.size')} inputMode="numeric" {...text('n')} />
              <TextField label={t('setup.mines')} inputMode="numeric" hint={density} {...text('mines')} />
            </div>
            <TextField
              label={t('setup.seed')}
              hint={t(repeatsLayout ? 'setup.seedRepeats' : 'setup.seedHint')}
              dir="auto"
              {...text('seed')}
            />
          </Group>
          <div className="stack roomy">
            <OpponentFields
              computer={form.computer}
              allowsHelp={form.allowsHelp}
              onChange={change}
              onSwapSeats={() => setForm(withSeatsSwapped(form))}
            />
            <Group title={t('setup.players')}>
              {PLAYERS.map((number) => (
                <div key={number} className="player-line">
                  <Token player={number} />
                  <TextField
                    label={t('setup.nameOf', { number })}
                    isLabelHidden
                    placeholder={t('game.player', { number })}
                    {...text(`name${number}`)}
                    {...(form.computer?.seat === number && {
                      disabled: true,
                      value: shownNames({ names: ['', ''], seats: seatsOf(form.computer) }, t)[number - 1],
                    })}
                  />
                  <Choice
                    name="first"
                    aria-label={t('setup.startsLabel', { number })}
                    checked={form.first === number}
                    onChoose={() => change({ first: number })}
                  >
                    {t('setup.starts')}
                  </Choice>
                </div>
              ))}
            </Group>
            <Group title={t('setup.houseRules')}>
              {(['mineKeepsTurn', 'endWhenDecided'] as const).map((rule) => (
                <Check
                  key={rule}
                  label={t(`setup.${rule}`)}
                  checked={form.rules[rule]}
                  onChange={(isOn) => change({ rules: { ...form.rules, [rule]: isOn } })}
                />
              ))}
            </Group>
          </div>
        </DialogBody>
        <DialogActions>
          <Button onClick={onClose}>{t('app.cancel')}</Button>
          <Button look="primary" type="submit">
            {t('setup.start')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
