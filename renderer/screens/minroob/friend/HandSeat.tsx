// Going on without the guest: one choice, and then one question.
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Translator } from '#shared/messages/translator.ts';
import { LEVELS } from '#shared/minroob/match/levels.ts';
import { Button } from '../../../controls/Button.tsx';
import { DialogActions, DialogBody } from '../../../frame/Dialog.tsx';
import { useT } from '../../../services/hooks.ts';
import type { DialogProps } from '../../../services/navigation.ts';
import { useGame, useMinroob } from '../game/context.ts';

const SEAT_CHOICES = ['again', 'someoneHere', ...LEVELS] as const;
export type SeatChoice = (typeof SEAT_CHOICES)[number];

function labelOf(choice: SeatChoice, t: Translator): string {
  return choice === 'again' || choice === 'someoneHere'
    ? t(`invite.${choice}`)
    : t('level.name', { level: t(`level.${choice}`) });
}

export function SeatField({ onChoose }: { onChoose: (choice: SeatChoice) => void }): ReactNode {
  const t = useT();
  const [choice, setChoice] = useState<SeatChoice>('again');
  return (
    <div className="row seat-field">
      <label className="row">
        {t('invite.handSeat')}
        <select value={choice} onChange={({ target }) => setChoice(target.value as SeatChoice)}>
          {SEAT_CHOICES.map((each) => (
            <option key={each} value={each}>
              {labelOf(each, t)}
            </option>
          ))}
        </select>
      </label>
      <Button onClick={() => onChoose(choice)}>{t('invite.handOn')}</Button>
    </div>
  );
}

interface SeatQuestionProps extends DialogProps {
  readonly choice: SeatChoice;
  /** The guest's. */
  readonly name: string;
  readonly onBack: () => void;
}

export function SeatQuestion({ choice, name, onBack, onClose }: SeatQuestionProps): ReactNode {
  const [t, { games }, { table, hosted }] = [useT(), useMinroob(), useGame()];
  const cancel = useRef<HTMLButtonElement>(null);
  useEffect(() => cancel.current?.focus(), []);

  function confirm(): void {
    const seat = hosted?.invitation?.seat ?? 2;
    if (choice === 'again') {
      onBack();
      return void games.invite();
    }
    onClose();
    table.client.act({
      type: 'end-invitation',
      computer: choice === 'someoneHere' ? null : { seat, level: choice },
    });
  }
  return (
    <>
      <DialogBody>
        <p role="alert">{t('invite.handQuestion', { name, other: labelOf(choice, t) })}</p>
      </DialogBody>
      <DialogActions>
        <Button ref={cancel} onClick={onBack}>
          {t('app.cancel')}
        </Button>
        <Button look="primary" onClick={confirm}>
          {t('invite.endLink')}
        </Button>
      </DialogActions>
    </>
  );
}
