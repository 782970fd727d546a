import type { ReactNode } from 'react';
import type { CommandId } from '#shared/contracts/commands.ts';
import { COMMANDS } from '#shared/contracts/commands.ts';
import { CHAPTERS } from '#shared/puzzles/course.ts';
import { Dialog, DialogBody } from '../../frame/Dialog.tsx';
import { useKeyName, useT } from '../../services/hooks.ts';
import type { DialogProps } from '../../services/navigation.ts';
import { ClueKey } from './common/ClueKey.tsx';
import { usePuzzles } from './game/context.ts';
import { useCallsText } from './play/CallSwitch.tsx';

export function HelpDialog({ onClose }: DialogProps): ReactNode {
  const t = useT();
  const keyName = useKeyName();
  const keyOf = (id: CommandId): string => keyName(COMMANDS[id].keys?.[0] ?? '');
  const calls = useCallsText();
  return (
    <Dialog title={t('puzzle.help')} onClose={onClose}>
      <DialogBody isText>
        <ClueKey start={usePuzzles().state.session?.start} />
        <p>{t('puzzle.rules')}</p>
        <p>
          {calls}{' '}
          {t('puzzle.moreControls', {
            mine: keyOf('call-mine'),
            safe: keyOf('call-safe'),
            mark: keyOf('mark'),
          })}
        </p>
        <p>{t('puzzle.gradesAbout')}</p>
        {CHAPTERS.map((chapter) => (
          <section key={chapter}>
            <h3 className="caption">{t(`chapter.${chapter}`)}</h3>
            <p>{t(`chapter.${chapter}Idea`)}</p>
          </section>
        ))}
        <p>{t('pack.figureFiles')}</p>
      </DialogBody>
    </Dialog>
  );
}
