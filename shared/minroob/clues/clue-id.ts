/** The count of all the mines. */
export const TOTAL = 'total';

/** What says how many mines some cells hold: a number by its cell, the total, a line total, or a player's note. */
export type ClueId = number | typeof TOTAL | `line ${number}` | `note ${number}`;

export function isCell(id: ClueId): id is number {
  return typeof id === 'number';
}

export function lineIdAt(index: number): ClueId {
  return `line ${index}`;
}

export function noteIdAt(index: number): ClueId {
  return `note ${index}`;
}

/** Its place among the line totals or the notes; null for an id of another kind. */
export function indexAmong(kind: 'line' | 'note', id: ClueId): number | null {
  return !isCell(id) && id.startsWith(kind) ? Number(id.slice(kind.length)) : null;
}
