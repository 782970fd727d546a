import type { ReactNode } from 'react';
import { liveNotes } from '#shared/minroob/clues/bookkeeping.ts';
import { countedFromOne } from '#shared/minroob/geometry/shape.ts';
import { shownPlace } from '#shared/minroob/geometry/slice.ts';
import { Button } from '../../controls/Button.tsx';
import { useT } from '../../services/hooks.ts';
import { useMatch, useTable, useTableFact, useView } from '../state/use-table.ts';
import './notes.css';

/** The notes that still say something. A press pins one, as it does a number. */
export function NoteChips(): ReactNode {
  const [t, table, pins, axis] = [useT(), useTable(), useView('pins'), useView('axis')];
  // What the bookkeeping is made from.
  useTableFact(({ scene }) => scene);
  useMatch('marks');
  useView('pastMarks');
  const { bookkeeping } = table;
  const notes = liveNotes(bookkeeping);
  if (notes.length === 0) return null;
  const placeText = (cell: number): string =>
    t('cell.at', {
      what: t('cell.unopened'),
      ...countedFromOne(shownPlace(bookkeeping.position.shape, axis, cell)),
    });
  return (
    <fieldset className="note-chips" aria-label={t('note.all')}>
      {notes.map(({ id, note, needs, possible }) => (
        <Button
          key={id}
          look="quiet"
          aria-pressed={pins.includes(id)}
          onClick={() => table.pin(id)}
          {...table.view.focusHandlers(id)}
        >
          <i className={`note-shape note-${note.style}`} />
          {needs < 0 ? t('note.exceeded') : t(`note.chip-${note.bound}`, { needs, count: possible.length })}
          <span className="unseen">: {possible.map(placeText).join('. ')}</span>
        </Button>
      ))}
    </fieldset>
  );
}
