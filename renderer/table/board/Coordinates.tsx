import { memo, type ReactNode } from 'react';
import type { Translator } from '#shared/messages/translator.ts';
import { range } from '#shared/values.ts';

/** Row and column numbers on the rim, since hints, reviews and the move list name cells by them. */
export const Coordinates = memo(function Coordinates({ n, t }: { n: number; t: Translator }): ReactNode {
  return ['columns', 'rows'].map((side) => (
    <div key={side} className={`coordinates of-${side}`} aria-hidden>
      {range(n).map((index) => (
        <span key={index}>{t.number(index + 1)}</span>
      ))}
    </div>
  ));
});
