import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** A whole number from 0 up to but without `bound`. */
  below(bound: number): number;
  /** A number from 0 up to but without 1. */
  fraction(): number;
}

/** 32-bit FNV-1a, with a final mix so that similar texts give unrelated numbers. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** The same seed gives the same numbers on every machine, and must in every release: players share seeds. */
export function seededRandom(seed: string): Random {
  const generator = xoroshiro128plusFromState([0, 1, 2, 3].map((word) => hashText(`${word}:${seed}`)));
  return {
    below: (bound) => uniformInt(generator, 0, bound - 1),
    fraction: () => uniformFloat32(generator),
  };
}

/** `count` of the items, each choice and order equally likely. */
export function drawSome<T>(items: readonly T[], count: number, random: Random): T[] {
  const pool = [...items];
  for (let drawn = 0; drawn < count; drawn++) {
    const chosen = drawn + random.below(pool.length - drawn);
    [pool[drawn], pool[chosen]] = [pool[chosen], pool[drawn]];
  }
  return pool.slice(0, count);
}
