import { type ReactNode, type SubmitEvent, useState } from 'react';
import { isNameTaken } from '#shared/autotile/skin-names.ts';
import { MAX_SKIN_NAME_LENGTH } from '#shared/autotile/strip.ts';
import { fail } from '#shared/result.ts';
import { parseText } from '#shared/text.ts';
import { Button } from '../../controls/Button.tsx';
import { TextField } from '../../controls/fields.tsx';
import { useWholeState } from '../../controls/use-observed.ts';
import { Dialog, DialogActions, DialogBody } from '../../frame/Dialog.tsx';
import { useT } from '../../services/hooks.ts';
import type { DialogProps } from '../../services/navigation.ts';
import { type ListedSkin, skinName, useSkin } from '../../skin/skin-store.ts';
import { StripFormatDialog } from './StripFormatDialog.tsx';
import { useSkinsParts } from './skins-context.ts';

/** Another tab may change the chosen skin meanwhile, but not the one that the dialog is about. */
function useSkinAtOpening(): ListedSkin {
  return useState(useSkin())[0];
}

export function RenameSkinDialog({ onClose }: DialogProps): ReactNode {
  const t = useT();
  const { ownSkins } = useSkinsParts();
  const { own } = useSkinAtOpening();
  const [text, setText] = useState(own?.name ?? '');
  const typed = text.trim() ? parseText(text, MAX_SKIN_NAME_LENGTH) : fail('emptyName');
  const name = isNameTaken(text, ownSkins.namesBeside(own?.id ?? null)) ? fail('nameTaken') : typed;
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!name.ok || !own) return;
    ownSkins.change({ id: own.id, name: name.value });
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
  const { ownSkins } = useSkinsParts();
  const skin = useSkinAtOpening();
  function remove(): void {
    ownSkins.remove(skin.id);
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

export function ChangeStripFormatDialog({ onClose }: DialogProps): ReactNode {
  const t = useT();
  const { ownSkins } = useSkinsParts();
  const { own, strip, foreign } = useSkinAtOpening();
  if (!own || !strip) return null;
  return (
    <StripFormatDialog
      title={t('skins.layout')}
      confirm={t('skins.confirmLayout')}
      name={own.name}
      strip={strip}
      present={foreign?.layout.layout ?? 'minroob'}
      onChoose={(layout) => ownSkins.change({ id: own.id, ...layout })}
      onClose={onClose}
    />
  );
}

export function ImportSkinDialog({ onClose }: DialogProps): ReactNode {
  const t = useT();
  const { ownSkins, stripImport } = useSkinsParts();
  const { offered } = useWholeState(stripImport);
  if (!offered) return null;
  const { file, bytes, strip } = offered;
  return (
    <StripFormatDialog
      title={t('skins.import')}
      confirm={t('skins.confirmImport')}
      name={file}
      strip={strip}
      onChoose={(layout) => ownSkins.add(file, bytes, strip, layout)}
      onClose={onClose}
    />
  );
}
