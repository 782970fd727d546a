import { decodeText } from '../../decode-text.ts';
import type { Result } from '../../result.ts';
import type { FigureFile } from './figure.ts';
import { looksLikeFigure, parseFigureText } from './figure-text.ts';
import { isVox, parseVox } from './vox.ts';

/** Tells a model from a text by its content. Null for a file that is not meant as a figure. */
export function readFigure(bytes: Uint8Array): Result<FigureFile> | null {
  if (isVox(bytes)) return parseVox(bytes);
  const text = decodeText(bytes);
  return text.ok && looksLikeFigure(text.value) ? parseFigureText(text.value) : null;
}
