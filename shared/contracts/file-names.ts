import type { Translator } from '../messages/translator.ts';
import type { Save } from '../minroob/files/save.ts';
import { givenNames } from '../minroob/match/names.ts';
import { seatsOf } from '../minroob/match/seats.ts';
import { cutText } from '../text.ts';

const LONGEST_STEM = 60;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** Text made safe as a file's name on every system: no folders, no hidden file, nothing that reorders it. */
export function safeFileStem(text: string, fallback: string): string {
  const plain = text
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\p{Cc}<>:"/\\|?*]/gu, ' ')
    .replace(/\s+/g, ' ');
  const stem = cutText(plain, LONGEST_STEM).replace(/^[. ]+|[. ]+$/g, '');
  return stem === '' || RESERVED_ON_WINDOWS.test(stem) ? fallback : stem;
}

/** The name that a game is offered to be saved under, without an extension. */
export function gameFileStem({ names, computer }: Pick<Save, 'names' | 'computer'>, t: Translator): string {
  const [first, second] = givenNames({ names, seats: seatsOf(computer) }, t);
  const title = first && second ? t('game.versus', { first, second }) : first || second;
  return safeFileStem(title, t('app.name'));
}

export function positionFileStem(gameStem: string, t: Translator): string {
  return safeFileStem(t('files.positionName', { name: gameStem }), t('app.name'));
}
