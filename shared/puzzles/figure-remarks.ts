import type { Translator } from '../messages/translator.ts';
import type { BoxSize } from '../minroob/geometry/shape.ts';
import type { FigureFile } from './figures/figure.ts';
import type { PuzzleGrade } from './making/recipes.ts';

/** Layers, rows and columns. */
export function sizeText({ layers, rows, columns }: BoxSize, t: Translator): string {
  return t('figure.size', { layers, rows, columns });
}

export function sizeInWords({ layers, rows, columns }: BoxSize, t: Translator): string {
  return t('figure.sizeInWords', { count: layers, rows, columns });
}

/** How the puzzle differs from what its maker may expect. */
export function remarksOn(
  { choices, doubt }: FigureFile,
  at: number,
  wanted: PuzzleGrade,
  grade: PuzzleGrade,
  t: Translator,
): string[] {
  const { figure, shrunkFrom } = choices[at];
  return [
    doubt &&
      `${t(`figure.doubt-${doubt.cause}`, { line: doubt.line })} ${t('figure.readAs', { size: sizeInWords(figure.shape, t) })}`,
    shrunkFrom && t('figure.shrunk', { from: sizeText(shrunkFrom, t), to: sizeText(figure.shape, t) }),
    grade !== wanted &&
      t('figure.otherGrade', { wanted: t(`puzzle.${wanted}`), grade: t(`puzzle.${grade}`) }),
  ].flatMap((remark) => remark || []);
}
