import { timeOf } from '#shared/days.ts';
import type { Translator } from '#shared/messages/translator.ts';
import { formatCode } from '#shared/puzzles/codes.ts';
import { formatFigureCode } from '#shared/puzzles/figure-code.ts';
import { type Puzzle, seedOf } from '#shared/puzzles/identity.ts';
import type { PuzzleKind } from '#shared/puzzles/making/recipes.ts';
import type { PuzzleStart } from '#shared/puzzles/making/start.ts';
import { themeOf } from '#shared/puzzles/making/themes.ts';
import { isClean, type Solve, starOf } from '#shared/puzzles/solves.ts';

export function dayText(day: string, parts: Intl.DateTimeFormatOptions, t: Translator): string {
  return new Intl.DateTimeFormat(t.locale, { ...parts, timeZone: 'UTC' }).format(timeOf(day));
}

export function kindText({ n, grade, isMixed }: PuzzleKind, t: Translator): string {
  return t(isMixed ? 'puzzle.mixedKind' : 'puzzle.kind', { grade: t(`puzzle.${grade}`), n });
}

/** What a sculpture turns out to be. Null for any other puzzle. */
export function figureName(puzzle: Puzzle, start: PuzzleStart, t: Translator): string | null {
  if (puzzle.source === 'sculpture') return t(`sculpture.${puzzle.name}`);
  if ('isMixed' in puzzle && puzzle.isMixed) return t(`theme.${themeOf(seedOf(puzzle)).form}`);
  return ('title' in start && start.title) || null;
}

/** It never gives a figure away. */
export function titleOf(puzzle: Puzzle, t: Translator): string {
  if (puzzle.source === 'course') return t(`chapter.${puzzle.chapter}`);
  if (puzzle.source === 'sculpture')
    return t('pack.title', { pack: t(`pack.${puzzle.pack}`), number: puzzle.number });
  if (puzzle.source === 'figure') return t('pack.ownFigure');
  return puzzle.source === 'daily'
    ? dayText(puzzle.day, { dateStyle: 'medium' }, t)
    : formatCode(puzzle.code);
}

export function subtitleOf(puzzle: Puzzle, t: Translator): string {
  if (puzzle.source === 'course') return t('puzzle.number', { number: puzzle.number });
  return 'n' in puzzle ? kindText(puzzle, t) : t(`puzzle.${puzzle.grade}`);
}

/** Its time, and what kept it from being clean. */
export function solveText(solve: Solve, t: Translator): string {
  return [
    t.clock(solve.ms),
    isClean(solve) && t('puzzle.clean'),
    solve.mistakes > 0 && t('puzzle.mistakes', { count: solve.mistakes }),
    solve.guesses && t('puzzle.guesses', { count: solve.guesses }),
    solve.hints > 0 && t('puzzle.hints', { count: solve.hints }),
    solve.isRepeat && t('puzzle.repeat'),
  ]
    .filter(Boolean)
    .join(t('puzzle.comma'));
}

/** What follows the # of its link. A figure's holds the whole puzzle, which a friend does not have. */
export function linkNameOf(puzzle: Puzzle, start: PuzzleStart): string {
  return puzzle.source === 'figure' && 'shape' in start
    ? formatFigureCode({ grade: puzzle.grade, start })
    : puzzle.id;
}

/** A line to send to a friend. It shows no cell, and leads to the puzzle: on the site as a link, elsewhere in the code field. */
export function shareText(
  puzzle: Puzzle,
  start: PuzzleStart,
  solve: Solve | null,
  t: Translator,
  isOnSite: boolean,
): string {
  const result =
    solve && `${solveText(solve, t)}${{ gold: ' ★', silver: ' ☆', none: '' }[starOf(solve) ?? 'none']}`;
  const title = puzzle.source === 'figure' ? t('figure.sent') : titleOf(puzzle, t);
  const line = t(result ? 'puzzle.share' : 'puzzle.shareUnsolved', {
    title,
    kind: subtitleOf(puzzle, t),
    result: result ?? '',
  });
  if (isOnSite) return `${line} ${location.origin}${location.pathname}#${linkNameOf(puzzle, start)}`;
  return puzzle.source === 'endless' ? line : `${line} #${linkNameOf(puzzle, start)}`;
}
