import { checkFileSize } from '../../file-size.ts';
import { type Result, succeed } from '../../result.ts';
import { isRecord } from '../../values.ts';
import { STANDARD_RULES } from '../position/types.ts';
import { startGame } from '../rules/game.ts';
import { MAX_FILE_MEGABYTES } from './limits.ts';
import { parseDocument } from './parse-document.ts';
import { parseSave } from './parse-save.ts';
import { parsePosition } from './position-file.ts';
import { SAVE_FORMAT, type Save, saveOfGame } from './save.ts';

export interface GameFile {
  readonly kind: 'save' | 'position';
  readonly save: Save;
}

function looksLikeSave(data: unknown): boolean {
  return (
    isRecord(data) &&
    (data.format === SAVE_FORMAT || ('start' in data && 'moves' in data && !('board' in data)))
  );
}

/** Reads a save or a position, told apart by content and never by file name. */
export async function readGame(bytes: Uint8Array): Promise<Result<GameFile>> {
  const tooLarge = checkFileSize(bytes.length, MAX_FILE_MEGABYTES);
  if (tooLarge) return tooLarge;
  const document = await parseDocument(bytes);
  if (!document.ok) return document;
  if (looksLikeSave(document.value)) {
    const save = parseSave(document.value);
    return save.ok ? succeed({ kind: 'save', save: save.value }) : save;
  }
  const viewed = parsePosition(document.value);
  if (!viewed.ok) return viewed;
  const { position, currentLayer } = viewed.value;
  return succeed({
    kind: 'position',
    save: { ...saveOfGame(startGame(position, STANDARD_RULES)), currentLayer },
  });
}
