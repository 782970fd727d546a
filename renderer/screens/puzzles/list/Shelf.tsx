import type { ReactNode } from 'react';
import { SCULPTURE_PUZZLES } from '#shared/puzzles/identity.ts';
import { nextUnsolved } from '#shared/puzzles/progress.ts';
import { PACKS } from '#shared/puzzles/sculptures.ts';
import { ArrowGroup } from '../../../controls/ArrowGroup.tsx';
import { useT } from '../../../services/hooks.ts';
import { FigurePicture } from '../common/FigurePicture.tsx';
import { useRecords } from '../game/context.ts';
import { OwnFigures } from './OwnFigures.tsx';
import { Tile } from './Tile.tsx';

export function Shelf(): ReactNode {
  const t = useT();
  const records = useRecords();
  const next = nextUnsolved(SCULPTURE_PUZZLES, records);
  const solved = SCULPTURE_PUZZLES.filter(({ id }) => records.solves[id]).length;
  return (
    <section className="shelf card" aria-labelledby="shelf-title">
      <header>
        <h2 id="shelf-title">{t('pack.sculptures')}</h2>
        <p className="muted">{t('puzzle.solvedOf', { solved, total: SCULPTURE_PUZZLES.length })}</p>
      </header>
      <ArrowGroup aria-labelledby="shelf-title">
        {PACKS.map((pack) => (
          <div key={pack} className="pack">
            <h3>{t(`pack.${pack}`)}</h3>
            <div className="plank">
              {SCULPTURE_PUZZLES.filter((puzzle) => puzzle.pack === pack).map((puzzle) => (
                <Tile key={puzzle.id} puzzle={puzzle} aria-current={puzzle === next && 'step'}>
                  <FigurePicture
                    shape={puzzle.start.shape}
                    colours={records.solves[puzzle.id] && puzzle.colours}
                  />
                </Tile>
              ))}
            </div>
          </div>
        ))}
        <OwnFigures />
      </ArrowGroup>
    </section>
  );
}
