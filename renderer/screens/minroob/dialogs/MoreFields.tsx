import type { ComponentProps, ReactNode } from 'react';
import { PLAYERS } from '#shared/minroob/position/types.ts';
import { Check, Group, Segments, TextField } from '../../../controls/fields.tsx';
import { useT } from '../../../services/hooks.ts';
import type { SetupForm, TextFieldId } from './setup-form.ts';
import { withSeatsSwapped } from './setup-form.ts';

export interface FormProps {
  readonly form: SetupForm;
  readonly change: (changed: Partial<SetupForm>) => void;
  readonly text: (id: TextFieldId) => Pick<ComponentProps<typeof TextField>, 'value' | 'error' | 'onChange'>;
}

function RuleFields({ form: { rules }, change }: FormProps): ReactNode {
  const t = useT();
  return (
    <Group title={t('setup.rules')}>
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

function PlayerFields({ form, change }: FormProps): ReactNode {
  const t = useT();
  const { computer } = form;
  return (
    <Group title={t('setup.players')}>
      <Segments
        options={PLAYERS}
        value={form.first}
        labelOf={(number) => t('setup.startsLabel', { number })}
        onChange={(first) => change({ first })}
      />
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
