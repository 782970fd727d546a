import type { ReactNode } from 'react';
import type { Translator } from '#shared/messages/translator.ts';
import { countedFromOne } from '#shared/minroob/cube.ts';
import type { Scene } from '#shared/minroob/line.ts';
import { type Axis, shownCell, shownPlace } from '#shared/minroob/slice.ts';
import { surroundingsOf } from '#shared/minroob/surroundings.ts';
import { MINE } from '#shared/minroob/types.ts';
import { classNames } from '../../controls/class-names.ts';
import { useT } from '../../services/language.ts';
import { type Look, textOf } from '../board/looks.ts';
import './lens.css';

const STEPS = [-1, 0, 1];
const SQUARE = STEPS.flatMap((down) => STEPS.map((across) => [down, across]));

interface LensProps {
  readonly scene: Scene;
  readonly looks: readonly Look[];
  readonly axis: Axis;
  readonly cell: number;
}

function sentenceOf(scene: Scene, cell: number, t: Translator): string {
  const { face, found, unopened } = surroundingsOf(scene, cell);
  const count = unopened.length;
  if (face === null || face === MINE)
    return t(face === null ? 'lens.unopened' : 'lens.mine', { found, count });
  if (face === 0) return t('cell.number', { count: 0 });
  return t('lens.number', { around: face, found, unfound: face - found, count });
}

/** Its lines break between clauses, so that no number is parted from its word. */
export function LensSentence({ scene, cell }: { scene: Scene; cell: number | null }): ReactNode {
  const t = useT();
  const clauses = cell === null ? [] : sentenceOf(scene, cell, t).split(/(?<=[,،] )/);
  return (
    <p className="lens-sentence">
      {clauses.map((clause) => (
        <span key={clause}>{clause}</span>
      ))}
    </p>
  );
}

/** A cell's 3×3×3 neighbourhood as three slices side by side. */
export function Lens({ scene, looks, axis, cell }: LensProps): ReactNode {
  const t = useT();
  const { n } = scene;
  const centre = shownPlace(n, axis, cell);
  const isInside = (part: number): boolean => part >= 0 && part < n;

  function face(layer: number, row: number, column: number): ReactNode {
    const near = [layer, row, column].every(isInside) ? shownCell(n, axis, { layer, row, column }) : null;
    const look = near === null ? null : looks[near];
    // A face has no room for the sign of an estimate, which the board and the card above both give.
    const text = look && textOf(look, false, t)?.replace('~', '');
    return (
      <span
        key={`${row - centre.row} ${column - centre.column}`}
        className={classNames('face', look?.classes ?? 'outside', near === cell && 'centre')}
      >
        {text}
      </span>
    );
  }

  return (
    <section className="lens card" aria-label={t('lens.title', countedFromOne(centre))}>
      <div className="slices" aria-hidden>
        {STEPS.map((step) => {
          const layer = centre.layer + step;
          return (
            <figure key={step}>
              <figcaption className="caption clipped">
                {isInside(layer) ? t('lens.layer', { number: layer + 1 }) : t('lens.outside')}
              </figcaption>
              <div className="slice">
                {SQUARE.map(([down, across]) => face(layer, centre.row + down, centre.column + across))}
              </div>
            </figure>
          );
        })}
      </div>
      <LensSentence scene={scene} cell={cell} />
    </section>
  );
}
