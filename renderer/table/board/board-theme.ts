import type { Translator } from '#shared/messages/translator.ts';
import type { Paint } from '../../skin/drawing/skin.ts';

/** The skin and the language that boards are drawn in. */
export interface BoardTheme {
  readonly t: Translator;
  readonly paint: Paint;
}
