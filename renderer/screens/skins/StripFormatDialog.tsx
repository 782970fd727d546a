import type { ReactNode, SubmitEvent } from 'react';
import { useId, useMemo, useState } from 'react';
import { bestOf, fitsOf, isPoor } from '#shared/autotile/recognition.ts';
import type { StripFormat, StripFormatId } from '#shared/autotile/strip-formats.ts';
import { Button } from '../../controls/Button.tsx';
import { Choice, Group } from '../../controls/fields.tsx';
import { Dialog, DialogActions, DialogBody } from '../../frame/Dialog.tsx';
import { useT } from '../../services/hooks.ts';
import type { DialogProps } from '../../services/navigation.ts';
import type { Skin } from '../../skin/drawing/skin.ts';
import { pixelsOf, type Strip, skinOf } from '../../skin/drawing/strip-skin.ts';
import { MapCanvas } from '../../skin/MapCanvas.tsx';
import { usePaint } from '../../skin/use-paint.ts';
import { mapFromArt } from './sketch.ts';
import './strip-formats.css';

const SAMPLE = mapFromArt('###.#. ###... #.#### ###.#. .##.#.');

function Sample({ skin }: { skin: Skin }): ReactNode {
  return <MapCanvas paint={usePaint(skin)} map={SAMPLE} className="layout-sample" />;
}

interface StripFormatDialogProps extends DialogProps {
  readonly title: string;
  readonly confirm: string;
  readonly name: string;
  readonly strip: Strip;
  /** Without one, the layout that fits best is chosen, unless none does. */
  readonly present?: StripFormatId;
  readonly onChoose: (layout: StripFormat) => void;
}

/** One small map for each layout that a picture can have. */
export function StripFormatDialog({
  title,
  confirm,
  name,
  strip,
  present,
  onChoose,
  onClose,
}: StripFormatDialogProps): ReactNode {
  const [t, id] = [useT(), useId()];
  const fits = useMemo(
    () => fitsOf(pixelsOf(strip), strip.grid).map((fit) => ({ ...fit, skin: skinOf(id, strip, fit) })),
    [strip, id],
  );
  const best = bestOf(fits);
  const [chosen, setChosen] = useState(present ?? (isPoor(best) ? null : best.layout));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!chosen) return;
    const { layout, facings } = fits.find((fit) => fit.layout === chosen) ?? best;
    onClose();
    onChoose({ layout, ...(facings && { facings }) });
  }

  return (
    <Dialog title={title} className="layouts" firstFocus=":checked" onClose={onClose}>
      <form onSubmit={submit}>
        <DialogBody>
          <Group title={t('skins.whichLayout', { name })}>
            {isPoor(best) && (
              <p className="field-error" role="alert">
                {t('skins.noneFits')}
              </p>
            )}
            <div className="layout-choices">
              {fits.map(({ layout, skin }) => (
                <Choice
                  key={layout}
                  name="layout"
                  value={layout}
                  checked={layout === chosen}
                  onChoose={() => setChosen(layout)}
                >
                  <Sample skin={skin} />
                  {t(`layout.${layout}`)}
                  {layout === best.layout && !isPoor(best) && <small>{t('skins.bestFit')}</small>}
                </Choice>
              ))}
            </div>
            <p className="muted layout-note">{chosen && t(`layout.${chosen}About`)}</p>
          </Group>
        </DialogBody>
        <DialogActions>
          <Button onClick={onClose}>{t('app.cancel')}</Button>
          <Button look="primary" type="submit" disabled={!chosen}>
            {confirm}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
