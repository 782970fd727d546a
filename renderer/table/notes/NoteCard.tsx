import { Minus, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { BOUNDS } from '#shared/minroob/position/notes.ts';
import { Button, IconButton } from '../../controls/Button.tsx';
import { Segments } from '../../controls/fields.tsx';
import { useT } from '../../services/hooks.ts';
import { useTable, useView } from '../state/use-table.ts';
import './notes.css';

/** Takes the dock while a note is written. Presses on the boards then pick its cells. */
export function NoteCard(): ReactNode {
  const t = useT();
  const [{ noteEditor }, note] = [useTable(), useView('editedNote')];
  if (!note) return null;
  const { cells, bound, count, style, index } = note;
  const stepTo = (wanted: number): void => noteEditor.change({ count: Math.max(wanted, 0) });
  return (
    <section className="note-card card" aria-label={t('command.note')}>
      <p role="status">
        <i className={`note-shape note-${style}`} />{' '}
        {cells.length === 0 ? t('note.pick') : t('note.picked', { count: cells.length })}
      </p>
      <Segments
        options={BOUNDS}
        value={bound}
        labelOf={(each) => t(`note.${each}`)}
        onChange={(each) => noteEditor.change({ bound: each })}
      />
      <div className="note-count">
        <IconButton icon={Minus} label={t('note.fewer')} onClick={() => stepTo(count - 1)} />
        <output>{t('note.mines', { count })}</output>
        <IconButton icon={Plus} label={t('note.more')} onClick={() => stepTo(count + 1)} />
      </div>
      <footer>
        <IconButton
          icon={Trash2}
          label={t(index === null ? 'app.cancel' : 'note.remove')}
          onClick={() => noteEditor.remove()}
        />
        <Button look="primary" onClick={() => noteEditor.finish()}>
          {t('review.done')}
        </Button>
      </footer>
    </section>
  );
}
