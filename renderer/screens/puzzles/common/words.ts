import type { Translator } from '#shared/messages/translator.ts';
import { formatCode } from '#shared/puzzles/codes.ts';
import { timeOf } from '#shared/puzzles/days.ts';
import type { Puzzle } from '#shared/puzzles/identity.ts';
import type { PuzzleKind } from '#shared/puzzles/recipes.ts';
import { isClean, type Solve, starOf } from '#shared/puzzles/solves.ts';
import type { PuzzleStart } from '#shared/puzzles/start.ts';

export function dayText(day: string, parts: Intl.DateTimeFormatOptions, t: Translator): string {
  return new Intl.DateTimeFormat(t.locale, { ...parts, timeZone: 'UTC' }).format(timeOf(day));
}

export function kindText({ n, grade }: PuzzleKind, t: Translator): string {
  return t('puzzle.kind', { grade: t(`puzzle.${grade}`), n });
}

/** What a sculpture turns out to be. Null for any other puzzle. */
export function figureName(puzzle: Puzzle, start: PuzzleStart, t: Translator): string | null {
  return puzzle.source === 'sculpture'
    ? t(`sculpture.${puzzle.name}`)
    : ('title' in start && start.title) || null;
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

/** A line to send to a friend. It names no cell, and leads to the puzzle: on the site as a link, elsewhere in the code field. */
export function shareText(puzzle: Puzzle, solve: Solve, t: Translator, isOnSite: boolean): string {
  const result = `${solveText(solve, t)}${{ gold: ' ★', silver: ' ☆', none: '' }[starOf(solve) ?? 'none']}`;
  const line = t('puzzle.share', { title: titleOf(puzzle, t), kind: subtitleOf(puzzle, t), result });
  if (isOnSite) return `${line} ${location.origin}${location.pathname}#${puzzle.id}`;
  return puzzle.source === 'endless' ? line : `${line} #${puzzle.id}`;
}
