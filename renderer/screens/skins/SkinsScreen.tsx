import { Download, Eraser, FileImage, LayoutGrid, Pencil, Trash2, Undo2, Upload } from 'lucide-react';
import { type ReactNode, use, useEffect, useState } from 'react';
import { MAX_TILE_SIZE } from '#shared/autotile/strip.ts';
import type { FilledMap } from '#shared/autotile/tile-map.ts';
import { Button } from '../../controls/Button.tsx';
import { Check, Choice } from '../../controls/fields.tsx';
import { useIsTouch } from '../../controls/use-media.ts';
import { useObserved, useWholeState } from '../../controls/use-observed.ts';
import { CommandButton } from '../../frame/CommandButton.tsx';
import { Screen } from '../../frame/Screen.tsx';
import { useServices, useT } from '../../services/hooks.ts';
import type { Services } from '../../services/services.ts';
import { Atlas } from '../../skin/drawing/atlas.ts';
import { BLOCK_FACE } from '../../skin/drawing/block-finishes.ts';
import { pngOf } from '../../skin/drawing/canvas.ts';
import type { Skin } from '../../skin/drawing/skin.ts';
import { MapCanvas } from '../../skin/MapCanvas.tsx';
import { type SkinList, SkinListContext, skinName, useSkin } from '../../skin/skin-store.ts';
import { usePaint } from '../../skin/use-paint.ts';
import { Anatomy } from './Anatomy.tsx';
import { Previews } from './Previews.tsx';
import { SketchPad } from './SketchPad.tsx';
import { mapFromArt } from './sketch.ts';
import { useSkinsParts } from './skins-context.ts';
import './skins.css';

/** The size at which a skin that has none of its own is written out. */
const EXPORT_SIZE = 128;
const SAMPLE = mapFromArt('##. ### .##');
const FIRST_POINTED_CELL = 26;

function exportAtlas({ appearance }: Services, skin: Skin): Atlas {
  return new Atlas(skin, appearance.state.isDark, Math.min(skin.nativeSize ?? EXPORT_SIZE, MAX_TILE_SIZE));
}

async function saveTemplate(services: Services, skin: Skin): Promise<void> {
  const png = await pngOf(exportAtlas(services, skin).strip());
  await services.bridge.request('savePicture', {
    name: services.language.state.t('files.templateName'),
    png,
  });
}

async function exportTileset(services: Services, skin: Skin, name: string, map: FilledMap): Promise<void> {
  const atlas = exportAtlas(services, skin);
  const png = await pngOf(atlas.sheet());
  await services.bridge.request('exportTileset', { name, tileSize: atlas.size, png, map });
}

function Sample({ skin }: { skin: Skin }): ReactNode {
  return <MapCanvas paint={usePaint(skin)} map={SAMPLE} finish={BLOCK_FACE} className="skin-sample" />;
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function SkinsScreen(): ReactNode {
  const services = useServices();
  const { bridge, navigation, settings } = services;
  const t = useT();
  const skin = useSkin();
  const { skins } = useWholeState(use(SkinListContext) as SkinList);
  const { sketch, ownSkins } = useSkinsParts();
  const isBorderFilled = useObserved(sketch, ({ map }) => map.isBorderFilled);
  const hasOtherMap = useObserved(sketch, () => sketch.otherMaps.length > 0);
  const [cell, setCell] = useState(Math.min(FIRST_POINTED_CELL, sketch.state.map.filled.length - 1));
  const isTouch = useIsTouch();
  const [showsAnatomy, setShowsAnatomy] = useState(false);
  useEffect(() => void ownSkins.loadAll(), [ownSkins]);
  return (
    <Screen title={t('command.show-skins')} headline={<p className="screen-lead">{t('skins.lead')}</p>}>
      <div className="skins">
        <div className="skin-picker">
          <div className="skin-list" role="radiogroup" aria-label={t('command.show-skins')}>
            {skins.map((listed) => (
              <Choice
                key={listed.id}
                ref={listed.id === skin.id ? bringIntoView : undefined}
                name="skin"
                checked={listed.id === skin.id}
                onChoose={() => settings.change({ skin: listed.id })}
              >
                <Sample skin={listed} />
                <bdi className="clipped">{skinName(listed, t)}</bdi>
              </Choice>
            ))}
          </div>
          <div className="skin-actions">
            {skin.own && (
              <>
                <Button look="quiet" icon={Pencil} onClick={() => navigation.openDialog('rename-skin')}>
                  {t('skins.rename')}
                </Button>
                <Button look="quiet" icon={LayoutGrid} onClick={() => navigation.openDialog('skin-layout')}>
                  {t('skins.layout')}
                </Button>
                <Button look="quiet" icon={Trash2} onClick={() => navigation.openDialog('remove-skin')}>
                  {t('skins.remove')}
                </Button>
              </>
            )}
            <Button icon={FileImage} onClick={() => saveTemplate(services, skin)}>
              {t('skins.saveTemplate')}
            </Button>
            <Button
              icon={Download}
              onClick={() => exportTileset(services, skin, skinName(skin, t), sketch.state.map)}
            >
              {t('skins.export')}
            </Button>
            <Button look="primary" icon={Upload} onClick={() => bridge.request('chooseStrip', null)}>
              {t('skins.import')}
            </Button>
          </div>
        </div>
        <div className="sketch-column">
          <SketchPad skin={skin} cell={cell} onPoint={setCell} />
          <div className="row">
            <Check
              label={t('skins.borderFilled')}
              checked={isBorderFilled}
              onChange={(isOn) => sketch.change({ isBorderFilled: isOn })}
            />
            <Button look="quiet" icon={Eraser} onClick={() => sketch.clear()}>
              {t('skins.clear')}
            </Button>
            {hasOtherMap && (
              <Button look="quiet" onClick={() => sketch.showOtherMap()}>
                {t('skins.otherMap')}
              </Button>
            )}
            <CommandButton id="undo" icon={Undo2} />
          </div>
          <p id="sketch-help" className="muted">
            {t(isTouch ? 'skins.mapHelpByTouch' : 'skins.mapHelp')}
          </p>
        </div>
        <div className="skin-aside card">
          <Check label={t('skins.howItWorks')} checked={showsAnatomy} onChange={setShowsAnatomy} />
          {showsAnatomy ? <Anatomy skin={skin} cell={cell} /> : <Previews />}
        </div>
      </div>
    </Screen>
  );
}
