import type { ReactNode } from 'react';
import { isBlank } from '#shared/autotile/seams.ts';
import { fail } from '#shared/result.ts';
import { useT } from '../../services/language.ts';
import { type DialogProps, openDialog, useNavigation } from '../../services/navigation.ts';
import { dismissNotices, showNotice } from '../../services/notices.ts';
import { decodeStrip, pixelsOf } from '../../skin/drawing/strip-skin.ts';
import { addSkin } from '../../skin/own-skins.ts';
import { LayoutDialog } from './LayoutDialog.tsx';

function nextNavigation(): Promise<void> {
  return new Promise((resolve) => {
    const stop = useNavigation.subscribe(() => resolve(stop()));
  });
}

/** Checks a picture, and asks for its layout before it becomes a skin. */
export async function offerStrip(file: string, bytes: Uint8Array): Promise<void> {
  const decoded = await decodeStrip(bytes);
  const strip = decoded.ok && isBlank(pixelsOf(decoded.value)) ? fail('stripBlank') : decoded;
  if (!strip.ok) return showNotice({ code: 'importFailed', values: { file }, problem: strip.problem });
  // A file can be dropped on a dialog, which must not lose what was typed in it.
  while (useNavigation.getState().dialog) await nextNavigation();
  dismissNotices('importFailed');
  openDialog(function ImportDialog({ onClose }: DialogProps): ReactNode {
    const t = useT();
    return (
      <LayoutDialog
        title={t('skins.import')}
        confirm={t('skins.confirmImport')}
        name={file}
        strip={strip.value}
        onChoose={(layout) => addSkin(file, bytes, strip.value, layout)}
        onClose={onClose}
      />
    );
  });
}
