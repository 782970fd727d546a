import { type ReactNode, type SubmitEvent, useState } from 'react';
import { MAX_SKIN_NAME_LENGTH } from '#shared/autotile/strip.ts';
import { fail } from '#shared/result.ts';
import { parseText } from '#shared/text.ts';
import { Button } from '../../controls/Button.tsx';
import { TextField } from '../../controls/fields.tsx';
import { Dialog, DialogActions, DialogBody } from '../../frame/Dialog.tsx';
import { useT } from '../../services/language.ts';
import type { DialogProps } from '../../services/navigation.ts';
import { type ListedSkin, removeSkin, renameSkin, skinName, useSkin } from '../../skin/skin-store.ts';

/** A file that is dropped meanwhile changes the chosen skin, but not the one that the dialog is about. */
function useSkinAtOpening(): ListedSkin {
  return useState(useSkin())[0];
}

export function RenameSkinDialog({ onClose }: DialogProps): ReactNode {
  const t = useT();
  const { own } = useSkinAtOpening();
  const [text, setText] = useState(own?.name ?? '');
  const name = text.trim() ? parseText(text, MAX_SKIN_NAME_LENGTH) : fail('emptyName');
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!name.ok || !own) return;
    renameSkin(own, name.value);
    onClose();
  }
  return (
    <Dialog title={t('skins.renameTitle')} className="narrow" onClose={onClose}>
      <form onSubmit={submit}>
        <DialogBody>
          <TextField
            label={t('skins.name')}
            value={text}
            dir="auto"
            error={name.ok ? undefined : t.problem(name.problem)}
            onChange={setText}
            onFocus={(event) => event.target.select()}
            data-first-focus
          />
        </DialogBody>
        <DialogActions>
          <Button onClick={onClose}>{t('app.cancel')}</Button>
          <Button look="primary" type="submit">
            {t('skins.rename')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

export function RemoveSkinDialog({ onClose }: DialogProps): ReactNode {
  const t = useT();
  const skin = useSkinAtOpening();
  function remove(): void {
    removeSkin(skin.id);
    onClose();
  }
  return (
    <Dialog title={t('skins.removeTitle')} className="narrow" onClose={onClose}>
      <DialogBody>
        <p>{t('skins.removeQuestion', { name: skinName(skin, t) })}</p>
      </DialogBody>
      <DialogActions>
        <Button onClick={onClose} data-first-focus>
          {t('app.cancel')}
        </Button>
        <Button look="primary" onClick={remove}>
          {t('skins.remove')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
