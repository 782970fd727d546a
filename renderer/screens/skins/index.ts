import type { ComponentType } from 'react';
import { provide } from '../../controls/provide.tsx';
import { openCopy } from '../../services/document-copy.ts';
import type { DialogProps } from '../../services/navigation.ts';
import type { Services } from '../../services/services.ts';
import type { OwnSkins } from '../../skin/own-skins.ts';
import {
  ChangeStripFormatDialog,
  ImportSkinDialog,
  RemoveSkinDialog,
  RenameSkinDialog,
} from './SkinDialogs.tsx';
import { SkinsScreen } from './SkinsScreen.tsx';
import { Sketch } from './sketch.ts';
import { SkinsContext } from './skins-context.ts';
import { StripImport } from './strip-import.ts';

export interface SkinsFeature {
  readonly Screen: ComponentType;
  readonly dialogs: Record<'import' | 'rename' | 'layout' | 'remove', ComponentType<DialogProps>>;
  readonly stripImport: StripImport;
}

/** The screen with its commands, once the painted map has been read. */
export async function startSkins(services: Services, ownSkins: OwnSkins): Promise<SkinsFeature> {
  const { commands, navigation } = services;
  const sketch = new Sketch(await openCopy('sketch', services));
  const parts = { ownSkins, sketch, stripImport: new StripImport(services) };
  sketch.subscribe(commands.refresh);
  commands.offer(
    {
      undo: { run: () => sketch.undo(), isEnabled: () => sketch.state.changes.length > 0 },
      'how-to-play': { run: () => navigation.openDialog('skins-help') },
    },
    'skins',
  );
  return {
    Screen: provide(SkinsContext, parts, SkinsScreen),
    dialogs: {
      import: provide(SkinsContext, parts, ImportSkinDialog),
      rename: provide(SkinsContext, parts, RenameSkinDialog),
      layout: provide(SkinsContext, parts, ChangeStripFormatDialog),
      remove: provide(SkinsContext, parts, RemoveSkinDialog),
    },
    stripImport: parts.stripImport,
  };
}
