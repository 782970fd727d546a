import type { Translator } from '#shared/messages/translator.ts';
import { formatCode } from '#shared/puzzles/codes.ts';
import { timeOf } from '#shared/puzzles/days.ts';
import type { Puzzle } from '#shared/puzzles/identity.ts';
import type { PuzzleKind } from '#shared/puzzles/recipes.ts';
import { isClean, type Solve } from '#shared/puzzles/solves.ts';

export function dayText(day: string, parts: Intl.DateTimeFormatOptions, t: Translator): string {
  return new Intl.DateTimeFormat(t.locale, { ...parts, timeZone: 'UTC' }).format(timeOf(day));
}

export function kindText({ n, grade }: PuzzleKind, t: Translator): string {
  return t('puzzle.kind', { grade: t(`puzzle.${grade}`), n });
}

export function titleOf(puzzle: Puzzle, t: Translator): string {
  if (puzzle.source === 'course') return t(`chapter.${puzzle.chapter}`);
  return puzzle.source === 'daily'
    ? dayText(puzzle.day, { dateStyle: 'medium' }, t)
    : formatCode(puzzle.code);
}

export function subtitleOf(puzzle: Puzzle, t: Translator): string {
  return puzzle.source === 'course' ? t('puzzle.number', { number: puzzle.number }) : kindText(puzzle, t);
}

/** Its time, and what kept it from being clean. */
export function solveText(solve: Solve, t: Translator): string {
  return [
    t.clock(solve.ms),
    isClean(solve) && t('puzzle.clean'),
    solve.mistakes > 0 && t('puzzle.mistakes', { count: solve.mistakes }),
    solve.hints > 0 && t('puzzle.hints', { count: solve.hints }),
    solve.isRepeat && t('puzzle.repeat'),
  ]
    .filter(Boolean)
    .join(t('puzzle.comma'));
}

/** A line to send to a friend. It names no cell. */
export function shareText(puzzle: Puzzle, solve: Solve, t: Translator): string {
  const result = `${solveText(solve, t)}${isClean(solve) ? ' ★' : ''}`;
  return t('puzzle.share', { title: titleOf(puzzle, t), kind: subtitleOf(puzzle, t), result });
}
