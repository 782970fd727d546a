import { memo, type ReactNode } from 'react';
import type { Translator } from '#shared/messages/translator.ts';
import { range } from '#shared/values.ts';

/** Row and column numbers on the rim, since hints, reviews and the move list name cells by them. */
export const Coordinates = memo(function Coordinates({
  t,
  ...counts
}: {
  rows: number;
  columns: number;
  t: Translator;
}): ReactNode {
  return (['columns', 'rows'] as const).map((side) => (
    <div key={side} className={`coordinates of-${side}`} aria-hidden>
      {range(counts[side]).map((index) => (
        <span key={index} className="sign">
          {t.number(index + 1)}
        </span>
      ))}
    </div>
  ));
});
