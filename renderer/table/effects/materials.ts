// What things are made of, as tones. The overtones of wood, glass and metal are not in tune, which is how they are known.
import { range } from '#shared/values.ts';
import type { Tone } from '../../services/synth.ts';

export function knock(pitch: number, at = 0): Tone[] {
  return [
    { pitch, slideTo: pitch - 3, at, length: 0.12, loudness: 0.42, attack: 0.002 },
    { pitch: pitch + 17.5, at, length: 0.05, loudness: 0.13, attack: 0.001 },
    { pitch: pitch + 38, at, length: 0.025, loudness: 0.35, attack: 0.001, wave: 'noise' },
  ];
}

/** Grains of earth, ever lower and fainter. Each `variation` scatters them differently. */
export function crumble(grains: number, variation: number): Tone[] {
  return range(grains).map((grain) => {
    const scatter = ((variation + grain + 1) * 0.618 * (grain + 2)) % 1;
    const share = grain / grains;
    return {
      pitch: 92 - 20 * share - 10 * scatter,
      at: 0.04 + (grain + 0.7 * scatter) * 0.045,
      length: 0.07 + 0.08 * share,
      loudness: 0.5 * (1 - 0.6 * share),
      wave: 'noise',
    };
  });
}

/** High and clear, and it rings on. */
export function glassChime(pitch: number, at = 0, length = 0.9): Tone[] {
  return [
    { pitch, at, length, loudness: 0.2, attack: 0.003 },
    { pitch: pitch + 0.08, at, length, loudness: 0.06 },
    { pitch: pitch + 17.6, at, length: length / 3, loudness: 0.045, attack: 0.002 },
  ];
}

/** Round and warm, as a struck bar is. */
export function barChime(pitch: number, at = 0, length = 0.6): Tone[] {
  return [
    { pitch, at, length, loudness: 0.3, attack: 0.003, wave: 'triangle' },
    { pitch: pitch + 24, at, length: length / 5, loudness: 0.07, attack: 0.001 },
  ];
}

export function heartbeat(at: number): Tone[] {
  return [0, 0.17, 0.62, 0.79].map((beat, index) => ({
    pitch: index % 2 ? 50 : 53,
    slideTo: 41,
    at: at + beat,
    length: 0.2,
    loudness: index % 2 ? 0.34 : 0.46,
    wave: 'triangle',
  }));
}

/** A chisel on stone, and the chips that skitter off. */
export function chip(chips: number, variation: number): Tone[] {
  const ring = 91 + ((variation * 7) % 5) / 2;
  return [
    { pitch: ring, at: 0, length: 0.07, loudness: 0.16, attack: 0.001 },
    { pitch: ring + 9.3, at: 0, length: 0.04, loudness: 0.08, attack: 0.001 },
    { pitch: 104, at: 0, length: 0.04, loudness: 0.55, attack: 0.001, wave: 'noise' },
    ...crumble(chips, variation).map((grain) => ({
      ...grain,
      pitch: grain.pitch + 12,
      at: Number(grain.at) + 0.05,
      length: 0.03,
    })),
  ];
}
