import { isBlank } from '#shared/autotile/recognition.ts';
import { Observable } from '#shared/observable.ts';
import { fail } from '#shared/result.ts';
import type { Services } from '../../services/services.ts';
import { decodeStrip, pixelsOf, type Strip } from '../../skin/drawing/strip-skin.ts';

interface OfferedStrip {
  readonly file: string;
  readonly bytes: Uint8Array;
  readonly strip: Strip;
}

/** A picture on its way to becoming a skin. */
export class StripImport extends Observable<{ readonly offered: OfferedStrip | null }> {
  readonly #services: Services;

  constructor(services: Services) {
    super({ offered: null });
    this.#services = services;
  }

  /** Checks a picture, and asks for its layout. */
  async offer(file: string, bytes: Uint8Array): Promise<void> {
    const { navigation, notices } = this.#services;
    const decoded = await decodeStrip(bytes);
    const strip = decoded.ok && isBlank(pixelsOf(decoded.value)) ? fail('stripBlank') : decoded;
    if (!strip.ok) return notices.show({ code: 'importFailed', values: { file }, problem: strip.problem });
    // A file can be dropped on a dialog, which must not lose what was typed in it.
    while (navigation.state.dialog)
      await new Promise((resolve) => {
        const stop = navigation.subscribe(() => resolve(stop()));
      });
    notices.dismissAll('importFailed');
    this.set({ offered: { file, bytes, strip: strip.value } });
    navigation.openDialog('import-skin');
  }
}
