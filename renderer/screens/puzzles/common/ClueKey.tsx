import type { ReactNode } from 'react';
import { cellCount } from '#shared/minroob/geometry/shape.ts';
import type { PuzzleStart } from '#shared/puzzles/making/start.ts';
import { useT } from '../../../services/hooks.ts';
import '../../../table/stage/subtotals.css';
import './clue-key.css';

const CLUES = ['number', 'plus', 'line', 'through', 'silent', 'missing'] as const;
type ClueKind = (typeof CLUES)[number];

/** The same styles as on a board. */
const SAMPLES: Readonly<Record<ClueKind, string>> = {
  number: 'face tone-3',
  plus: 'face of-faces tone-3',
  line: 'subtotal',
  through: 'subtotal along-layer',
  silent: 'face silent',
  missing: 'face missing',
};

function cluesIn(start: PuzzleStart): ClueKind[] {
  if (!('shape' in start)) return ['number'];
  const { shape, silent, subtotals } = start;
  const isThrough = subtotals.map(([first, second]) => second - first >= cellCount(shape) / shape.layers);
  const has = {
    number: true,
    plus: shape.faceCounters.length > 0,
    line: isThrough.includes(false),
    through: isThrough.includes(true),
    silent: silent.length > 0,
    missing: shape.holes.length > 0,
  };
  return CLUES.filter((kind) => has[kind]);
}

/** What each kind of clue means: those of one puzzle, or all. */
export function ClueKey({ start }: { start?: PuzzleStart }): ReactNode {
  const t = useT();
  return (
    <ul className="clue-key">
      {(start ? cluesIn(start) : CLUES).map((kind) => (
        <li key={kind}>
          <span className="slice" aria-hidden>
            <span className={SAMPLES[kind]}>{kind !== 'silent' && kind !== 'missing' && t.number(3)}</span>
          </span>
          {t(`clue.${kind}`)}
        </li>
      ))}
    </ul>
  );
}
