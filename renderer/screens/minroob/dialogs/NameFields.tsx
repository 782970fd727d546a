import type { ReactNode } from 'react';
import { shownNames } from '#shared/minroob/match/names.ts';
import { seatsOf } from '#shared/minroob/match/seats.ts';
import { PLAYERS } from '#shared/minroob/position/types.ts';
import { TextField } from '../../../controls/fields.tsx';
import { useT } from '../../../services/hooks.ts';
import { Token } from '../../../table/players/Token.tsx';
import type { FormProps } from './MoreFields.tsx';

export function NameFields({ form: { computer }, text }: FormProps): ReactNode {
  const t = useT();
  const names = shownNames({ names: ['', ''], seats: seatsOf(computer) }, t);
  return (
    <div className="player-names">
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
        </div>
      ))}
    </div>
  );
}
