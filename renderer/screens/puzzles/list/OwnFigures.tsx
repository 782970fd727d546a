import { FileText, Send, Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { sizeText } from '#shared/puzzles/figure-remarks.ts';
import { coloursOf } from '#shared/puzzles/figures/colours.ts';
import { identify, type Puzzle } from '#shared/puzzles/identity.ts';
import type { OwnFigure } from '#shared/puzzles/solves.ts';
import { Button, IconButton } from '../../../controls/Button.tsx';
import { copyText } from '../../../services/clipboard.ts';
import { useServices, useT } from '../../../services/hooks.ts';
import { FigurePicture } from '../common/FigurePicture.tsx';
import { shareText, subtitleOf } from '../common/words.ts';
import { usePuzzles, useRecords } from '../game/context.ts';
import { Tile } from './Tile.tsx';

const FIRST_SHOWN = 12;

/** One that was just removed keeps its place, so that nothing else comes under a second click. */
function ShelvedFigure({ figure, onRemove }: { figure: OwnFigure; onRemove: () => void }): ReactNode {
  const [services, t, { records }] = [useServices(), useT(), usePuzzles()];
  const { id, start, addedAt, isRemoved } = figure;
  const puzzle = identify(id) as Puzzle;
  const isSolved = useRecords().solves[id] !== undefined;
  const colours = useMemo(() => (isSolved ? coloursOf(start) : undefined), [isSolved, start]);
  const name = (isSolved && start.title) || sizeText(start.shape, t);
  const about = [subtitleOf(puzzle, t), t.date(addedAt)].join(t('puzzle.comma'));
  const item = useRef<HTMLLIElement>(null);
  const wasRemoved = useRef(isRemoved);
  useEffect(() => {
    if (wasRemoved.current !== isRemoved && document.activeElement === document.body)
      item.current?.querySelector('button')?.focus();
    wasRemoved.current = isRemoved;
  }, [isRemoved]);

  if (isRemoved)
    return (
      <li ref={item}>
        <Button icon={Undo2} onClick={() => records.setRemoved(figure, false)}>
          {t('command.undo')}
        </Button>
        <p className="muted" role="status">
          {t('figure.removed', { name })}
        </p>
      </li>
    );
  return (
    <li ref={item}>
      <Tile puzzle={puzzle} name={`${name}${t('puzzle.comma')}${t.date(addedAt)}`}>
        <FigurePicture shape={start.shape} colours={colours} />
        <span>
          <bdi className="clipped">{name}</bdi>
          <small className="muted">{about}</small>
        </span>
      </Tile>
      <IconButton
        icon={Send}
        label={t('figure.send', { name })}
        onClick={() =>
          copyText(services, shareText(puzzle, start, null, t, services.platform.name === 'web'))
        }
      />
      <IconButton icon={Trash2} label={t('figure.remove', { name })} onClick={onRemove} />
    </li>
  );
}

/** The player's own figures and their friends', the latest first. */
export function OwnFigures(): ReactNode {
  const [{ commands }, t, { records }] = [useServices(), useT(), usePuzzles()];
  const [shown, setShown] = useState(FIRST_SHOWN);
  const [justRemoved, setJustRemoved] = useState<readonly string[]>([]);
  const figures = useRecords()
    .figures.filter(({ id, isRemoved }) => identify(id) && (!isRemoved || justRemoved.includes(id)))
    .sort((a, b) => b.addedAt - a.addedAt);

  function remove(figure: OwnFigure): void {
    setJustRemoved([...justRemoved, figure.id]);
    records.setRemoved(figure, true);
  }

  return (
    <div className="pack own-figures">
      <header>
        <h3 id="own-figures-title">{t('figure.yours')}</h3>
        <Button look="quiet" icon={FileText} onClick={() => commands.run('open')}>
          {t('pack.openFigure')}
        </Button>
      </header>
      {figures.length > 0 && (
        <>
          <ul aria-labelledby="own-figures-title">
            {figures.slice(0, shown).map((figure) => (
              <ShelvedFigure key={figure.id} figure={figure} onRemove={() => remove(figure)} />
            ))}
          </ul>
          {figures.length > shown && (
            <Button look="quiet" onClick={() => setShown(2 * shown)}>
              {t('puzzle.showMore')}
            </Button>
          )}
        </>
      )}
    </div>
  );
}
