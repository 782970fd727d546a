import type { ComponentProps, ReactNode } from 'react';
import { shownNames } from '#shared/minroob/names.ts';
import { seatsOf } from '#shared/minroob/seats.ts';
import { FLAGS_RULES, PLAYERS, STANDARD_RULES } from '#shared/minroob/types.ts';
import { Check, Choice, Group, TextField } from '../../../controls/fields.tsx';
import { useT } from '../../../services/language.ts';
import { Token } from '../../../table/players/Token.tsx';
import { rulesText } from '../../../table/stage/StageBar.tsx';
import type { SetupForm, TextFieldId } from './setup-form.ts';
import { withSeatsSwapped } from './setup-form.ts';

const RULE_SETS = { standard: STANDARD_RULES, flags: FLAGS_RULES };

export interface FormProps {
  readonly form: SetupForm;
  readonly change: (changed: Partial<SetupForm>) => void;
  readonly text: (id: TextFieldId) => Pick<ComponentProps<typeof TextField>, 'value' | 'error' | 'onChange'>;
}

function RuleFields({ form: { rules }, change }: FormProps): ReactNode {
  const t = useT();
  return (
    <Group title={t('setup.rules')}>
      <div className="segments">
        {(['standard', 'flags'] as const).map((id) => (
          <Choice
            key={id}
            name="rules"
            checked={rulesText(rules, t) === t(`rules.${id}`)}
            onChoose={() => change({ rules: RULE_SETS[id] })}
          >
            {t(`rules.${id}`)}
            <small>{t(`rules.${id}About`)}</small>
          </Choice>
        ))}
      </div>
      {(['mineKeepsTurn', 'endWhenDecided'] as const).map((rule) => (
        <Check
          key={rule}
          label={t(`setup.${rule}`)}
          checked={rules[rule]}
          onChange={(isOn) => change({ rules: { ...rules, [rule]: isOn } })}
        />
      ))}
    </Group>
  );
}

function PlayerFields({ form, change, text }: FormProps): ReactNode {
  const t = useT();
  const { computer } = form;
  const names = shownNames({ names: ['', ''], seats: seatsOf(computer) }, t);
  return (
    <Group title={t('setup.players')}>
      {PLAYERS.map((number) => (
        <div key={number} className="player-line">
          <Token player={number} />
          <TextField
            label={t('setup.nameOf', { number })}
            isLabelHidden
            placeholder={names[number - 1]}
            {...text(`name${number}`)}
            {...(computer?.seat === number && { disabled: true, value: names[number - 1] })}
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
      {computer ? (
        <Check
          label={t('setup.computerIsBlue')}
          checked={computer.seat === 1}
          onChange={() => change(withSeatsSwapped(form))}
        />
      ) : (
        <Check
          label={t('setup.allowsHelp')}
          checked={form.allowsHelp}
          onChange={(allowsHelp) => change({ allowsHelp })}
        />
      )}
    </Group>
  );
}

/** The choices that most games leave alone. */
export function MoreFields({ repeatsLayout, ...props }: FormProps & { repeatsLayout: boolean }): ReactNode {
  const t = useT();
  return (
    <div className="more-fields">
      <RuleFields {...props} />
      <PlayerFields {...props} />
      <TextField
        label={t('setup.seed')}
        hint={t(repeatsLayout ? 'setup.seedRepeats' : 'setup.seedHint')}
        dir="auto"
        {...props.text('seed')}
      />
    </div>
  );
}
