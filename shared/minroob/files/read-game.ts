import { checkFileSize } from '../../file-size.ts';
import { fail, type Result, succeed } from '../../result.ts';
import { decodeText } from '../../text.ts';
import { isRecord } from '../../values.ts';
import { startGame } from '../game.ts';
import { matchAround } from '../match.ts';
import { STANDARD_RULES } from '../types.ts';
import { MAX_FILE_MEGABYTES } from './limits.ts';
import { parseDocument } from './parse-document.ts';
import { parseSave } from './parse-save.ts';
import { parsePosition } from './position-file.ts';
import { SAVE_FORMAT, type Save, saveOf } from './save.ts';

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
export function readGame(bytes: Uint8Array): Result<GameFile> {
  const tooLarge = checkFileSize(bytes.length, MAX_FILE_MEGABYTES);
  if (tooLarge) return tooLarge;
  const text = decodeText(bytes);
  if (text === null) return fail('notText');
  const document = parseDocument(text);
  if (!document.ok) return document;
  if (looksLikeSave(document.value)) {
    const save = parseSave(document.value);
    return save.ok ? succeed({ kind: 'save', save: save.value }) : save;
  }
  const viewed = parsePosition(document.value);
  if (!viewed.ok) return viewed;
  const match = matchAround(startGame(viewed.value.position, STANDARD_RULES));
  return succeed({ kind: 'position', save: saveOf(match, viewed.value.currentLayer) });
}
