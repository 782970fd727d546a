import type { ReactNode } from 'react';
import { CHAPTERS } from '#shared/puzzles/course.ts';
import { Dialog, DialogBody } from '../../frame/Dialog.tsx';
import { useT } from '../../services/language.ts';
import type { DialogProps } from '../../services/navigation.ts';
import { useCallsText } from './play/CallSwitch.tsx';

export function HelpDialog({ onClose }: DialogProps): ReactNode {
  const t = useT();
  const calls = useCallsText();
  return (
    <Dialog title={t('puzzle.help')} onClose={onClose}>
      <DialogBody isText>
        <p>{t('puzzle.rules')}</p>
        <p>
          {calls} {t('puzzle.moreControls')}
        </p>
        <p>{t('puzzle.gradesAbout')}</p>
        {CHAPTERS.map((chapter) => (
          <section key={chapter}>
            <h3 className="caption">{t(`chapter.${chapter}`)}</h3>
            <p>{t(`chapter.${chapter}Idea`)}</p>
          </section>
        ))}
      </DialogBody>
    </Dialog>
  );
}
