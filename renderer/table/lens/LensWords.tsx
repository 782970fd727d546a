import { Fragment, type ReactNode } from 'react';
import type { Translator } from '#shared/messages/translator.ts';
import type { ClueStatus } from '#shared/minroob/clues/bookkeeping.ts';
import { statusOf, zonesOf } from '#shared/minroob/clues/bookkeeping.ts';
import { isCell } from '#shared/minroob/clues/clue-id.ts';
import type { Remainder } from '#shared/minroob/clues/clues.ts';
import { cluesCounting } from '#shared/minroob/clues/clues.ts';
import { LETTERS } from '#shared/minroob/clues/letters.ts';
import { HOLE, MINE } from '#shared/minroob/position/types.ts';
import { useIsTouch } from '../../controls/use-media.ts';
import { useAttention } from '../display/attention.tsx';
import type { TableDisplay } from '../display/use-table-display.ts';
import type { Comparison } from '../state/pins.ts';
import { useTableFact } from '../state/use-table.ts';
import { SideChip } from './SideChip.tsx';
import './lens.css';

/** A longer list of figures says less than their count. */
const MOST_LISTED = 4;
/** After so many moves the tips have been read. */
const TIP_MOVES = 10;

function fitsMarks({ needs, possible }: Pick<Remainder, 'needs' | 'possible'>): boolean {
  return needs >= 0 && needs <= possible.length;
}

function needsText(status: ClueStatus, t: Translator): string {
  const { note, needs: count } = status;
  if (note) return count < 0 ? t('note.exceeded') : t(`note.holds-${note.bound}`, { count });
  return fitsMarks(status) ? t('lens.needs', { count }) : t('lens.misfits');
}

/** The zones in the order in which they are read. */
const ZONES = ['A', 'AB', 'B', 'BC', 'C', 'AC', 'ABC'];

/** What some numbers each need, and how their possible cells fall. */
function Compared({ clues, t }: { clues: Comparison; t: Translator }): ReactNode {
  const zones = zonesOf(clues);
  const isPair = clues.length === 2;
  const shown = isPair ? ZONES.slice(0, 3) : ZONES.filter((letters) => zones.has(letters));
  function sizeText(letters: string): string {
    const count = zones.get(letters)?.length ?? 0;
    if (clues.length > 2) return t.number(count);
    return t(letters.length > 1 ? 'lens.shared' : 'note.cells', { count });
  }
  return (
    <>
      <p className="lens-needs">
        {clues.map((status, at) => (
          <Fragment key={status.id}>
            {at > 0 && ' '}
            <span>
              <SideChip letters={LETTERS[at]} />{' '}
              {clues.length > 2 && fitsMarks(status)
                ? t(status.note ? `note.short-${status.note.bound}` : 'lens.needsShort', {
                    count: status.needs,
                  })
                : needsText(status, t)}
            </span>
          </Fragment>
        ))}
      </p>
      <p className="lens-zones">
        {shown.map((letters) => (
          <span key={letters}>
            <SideChip letters={letters} /> <span>{sizeText(letters)}</span>{' '}
          </span>
        ))}
      </p>
    </>
  );
}

/** The sum so far, and what is left. */
function linesOfNumber(
  { count, found, flagged, needs, possible }: ClueStatus,
  scope: 'around' | 'faces' | 'line',
  t: Translator,
): [string, string] {
  if (count === 0 && scope === 'around') return ['', t('cell.number', { count: 0 })];
  const sum = t(flagged > 0 ? 'lens.sumWithMarks' : 'lens.sum', {
    counted: t(`lens.${scope}`, { numeral: count }),
    found,
    flagged,
  });
  if (!fitsMarks({ needs, possible })) return [sum, t('lens.marksMisfit')];
  return [
    sum,
    found === count || needs + possible.length === 0
      ? t('lens.usedUp')
      : t('lens.among', { needs, count: possible.length }),
  ];
}

function linesOfUnopened({ bookkeeping, looks, theme: { t } }: TableDisplay, cell: number): [string, string] {
  if (bookkeeping.ruledOut[cell]) return [t('lens.ruledOutWhy'), t('lens.ruledOut')];
  const numerals = cluesCounting(bookkeeping.position, cell)
    .filter(({ count }) => count > 0)
    .map(({ id, count }) => t.number((isCell(id) ? looks[id].numeral : null) ?? count));
  const count = numerals.length;
  const key = count === 0 ? 'untouched' : count > MOST_LISTED ? 'touchedByMany' : 'touchedBy';
  return ['', t(`lens.${key}`, { numbers: t.list(numerals), count })];
}

/** What the pointed or pinned cell adds up to, and what can be done with it next. */
export function LensWords({ display }: { display: TableDisplay }): ReactNode {
  const {
    bookkeeping,
    theme: { t },
  } = display;
  const { pointed, comparison } = useAttention();
  const canPin = useTableFact((table) => table.canPin && !table.noteEditor.edited);
  const isTouch = useIsTouch();
  const isAtStart = useTableFact(({ ply, scene }) => ply < TIP_MOVES && scene.outcome === null);
  const hasNumbers = display.looks.some((look) => look.kind === 'number');
  const hasRings = isAtStart && display.looks.some((look) => look.kind === 'number' && look.ring);
  const id = comparison?.[0].id ?? pointed;
  const status = id === null ? null : statusOf(bookkeeping, id);

  function content(): ReactNode {
    if (comparison && (comparison.length > 1 || status?.note)) return <Compared clues={comparison} t={t} />;
    if (id === null)
      return (
        isAtStart &&
        hasNumbers && (
          <p className="lens-tip">
            {hasRings && t('lens.ringTip')} {t(isTouch ? 'lens.tapTip' : 'lens.pointTip')}
          </p>
        )
      );
    const face = isCell(id) ? bookkeeping.position.cells[id] : undefined;
    if (face === MINE || face === HOLE) return null;
    const scope = !isCell(id) ? 'line' : display.scene.shape.faceCounters.includes(id) ? 'faces' : 'around';
    const [sum, left] = status
      ? linesOfNumber(status, scope, t)
      : face === null && isCell(id)
        ? linesOfUnopened(display, id)
        : ['', t('cell.silent')];
    const isUnsettled = status && status.needs > 0 && status.needs < status.possible.length;
    const tip = comparison ? 'lens.compareTip' : 'lens.pinTip';
    return (
      <>
        <p className="lens-sentence">
          {comparison && <SideChip letters={LETTERS[0]} />}
          <span className="muted">{sum}</span> <b>{left}</b>
        </p>
        {isUnsettled && canPin && <p className="lens-tip">{t(tip)}</p>}
      </>
    );
  }
  return (
    <div className="lens-words" aria-live={comparison ? 'polite' : 'off'}>
      {content()}
    </div>
  );
}
