import type { Translator } from '../messages/translator.ts';
import { clueOf } from '../minroob/clues/clues.ts';
import { placeOf } from '../minroob/geometry/shape.ts';
import type { Scene } from '../minroob/rules/line.ts';
import { type Slide, sceneOn } from '../minroob/slides/slide.ts';
import { wordsOf } from '../minroob/slides/wording.ts';

/** A slide as it is read, with each letter in square brackets. */
export function textOf(slide: Slide, scene: Scene, t: Translator): string {
  const shown = sceneOn(scene, slide);
  return wordsOf(slide, {
    t,
    numeralOf: (id) => Number(clueOf(shown, id)?.count),
    placeOf: (cell) => placeOf(scene.shape, cell),
  })
    .map((part) => (typeof part === 'string' ? part : `[${part.letter}]`))
    .join('');
}
