/** How the items of one kind are compared. */
export interface Comparison<Item> {
  /** Copies of one thing have one key. */
  keyOf(item: Item): string;
  /** Whether one copy has all that the other has. */
  includes(item: Item, other: Item): boolean;
  /** The item that takes the place of one that it includes. Null if that one has to stay. */
  replacing?(own: Item, fuller: Item): Item | null;
}

export interface Union<Item> {
  /** Each in its place, or replaced by a fuller copy. */
  readonly own: Item[];
  readonly added: Item[];
  /** How many were added or replaced. */
  readonly count: number;
}

/** The one rule of Restore: of two copies the fuller is kept, and where neither includes the other, both are. */
export function unionOf<Item>(
  own: readonly Item[],
  others: readonly Item[],
  { keyOf, includes, replacing = (_own, fuller) => fuller }: Comparison<Item>,
): Union<Item> {
  const items = [...own];
  const places = new Map<string, number[]>();
  for (const [at, key] of own.map(keyOf).entries()) places.set(key, [...(places.get(key) ?? []), at]);
  const changed = new Set<number>();
  for (const other of others) {
    const key = keyOf(other);
    const copies = places.get(key) ?? [];
    if (copies.some((at) => includes(items[at], other))) continue;
    const lesser = copies.find((at) => includes(other, items[at]) && replacing(items[at], other));
    if (lesser === undefined) places.set(key, [...copies, items.length]);
    const at = lesser ?? items.length;
    items[at] = lesser === undefined ? other : (replacing(items[at], other) as Item);
    changed.add(at);
  }
  return { own: items.slice(0, own.length), added: items.slice(own.length), count: changed.size };
}

/** Gives each item an id that none of the others has. */
export function withFreeIds<Item extends { readonly id: string }>(
  items: readonly Item[],
  others: readonly { readonly id: string }[],
): Item[] {
  const taken = new Set(others.map(({ id }) => id));
  return items.map((item) => {
    let { id } = item;
    for (let copy = 2; taken.has(id); copy++) id = `${item.id.slice(0, 56)}-${copy}`;
    taken.add(id);
    return { ...item, id };
  });
}
