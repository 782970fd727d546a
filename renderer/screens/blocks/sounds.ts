import type { BlocksEvent } from '#shared/blocks/state.ts';
import { chime, type Tone } from '../../services/synth.ts';

const SCALE = [72, 74, 76, 79, 81, 84, 86, 88, 91, 93];

const SOUNDS: Readonly<Record<BlocksEvent['type'], readonly Tone[]>> = {
  shift: [{ pitch: 76, length: 0.025, loudness: 0.07, wave: 'triangle' }],
  turn: [{ pitch: 72, slideTo: 79, length: 0.06, loudness: 0.12, wave: 'triangle' }],
  hold: [{ pitch: 67, slideTo: 60, length: 0.12, loudness: 0.2 }],
  'hard-drop': [{ pitch: 52, slideTo: 36, length: 0.13, loudness: 0.45, wave: 'triangle' }],
  lock: [{ pitch: 55, length: 0.06, loudness: 0.25, wave: 'triangle' }],
  'level-up': chime([79, 84, 88], 0.09, 0.5, 0.35),
  relief: chime([84, 79, 76, 72], 0.1, 0.7),
  end: chime([72, 69, 64, 60], 0.18, 0.9, 0.2),
};

export const COUNT_SOUND = chime([72], 0, 0.15);

/** A clear climbs the scale: a tone for each line, starting higher as a combo grows. */
export function soundOf(event: BlocksEvent): readonly Tone[] {
  if (event.type !== 'lock' || event.clear.lines === 0) return SOUNDS[event.type];
  const from = Math.min(event.clear.combo, 5);
  return chime(SCALE.slice(from, from + event.clear.lines + 1), 0.06, 0.45);
}
