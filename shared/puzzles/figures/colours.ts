import { placeOf } from '../../minroob/geometry/shape.ts';
import type { Figure } from './figure.ts';

/** From red, green and blue, each up to 255. */
export function hexOf(parts: readonly number[]): string {
  return `#${parts.map((part) => Math.round(part).toString(16).padStart(2, '0')).join('')}`;
}

/** The colour at `share` of the way through some `#rrggbb` colours. */
export function colourAlong(stops: readonly string[], share: number): string {
  const way = share * (stops.length - 1);
  const from = Math.min(Math.floor(way), stops.length - 2);
  const partOf = (stop: number, at: number): number => Number.parseInt(stops[stop].slice(at, at + 2), 16);
  return hexOf(
    [1, 3, 5].map((at) => partOf(from, at) + (way - from) * (partOf(from + 1, at) - partOf(from, at))),
  );
}

const PLAIN_FIGURE = ['#f7d774', '#e9893b'];

/** By mine. A typed figure has no colours of its own, and gets a wash from top to bottom. */
export function coloursOf({ shape, mines, colours }: Omit<Figure, 'title'>): Map<number, string> {
  return new Map(
    mines.map((cell, at) => [
      cell,
      colours?.[at] ?? colourAlong(PLAIN_FIGURE, placeOf(shape, cell).row / shape.rows),
    ]),
  );
}
