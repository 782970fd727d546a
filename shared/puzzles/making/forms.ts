// What a mixed puzzle's mines form. Each grows by chance, so that no part of it tells of another.
// A seed must give one form in every release and on every machine, so there is no trigonometry here.
import {
  cellAt,
  cellCount,
  isInside,
  type Place,
  placeOf,
  type Shape,
} from '../../minroob/geometry/shape.ts';
import { AXES } from '../../minroob/geometry/slice.ts';
import { drawSome, type Random } from '../../random.ts';
import { range } from '../../values.ts';

/** For each mine, where its colour lies among the theme's: from 0 to 1. */
type Shades = Map<number, number>;
type Form = (shape: Shape, size: number, random: Random) => Shades;

function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)];
}

/** Null outside the block. */
function cellIn(shape: Shape, place: Place): number | null {
  return isInside(shape, place) && !shape.holes.includes(cellAt(shape, place)) ? cellAt(shape, place) : null;
}

function facing(shape: Shape, cell: number): number[] {
  const place = placeOf(shape, cell);
  return AXES.flatMap((axis) =>
    [-1, 1].flatMap((way) => cellIn(shape, { ...place, [axis]: place[axis] + way }) ?? []),
  );
}

function cellsOf(shape: Shape): number[] {
  return range(cellCount(shape)).filter((cell) => !shape.holes.includes(cell));
}

function heightOf(shape: Shape, cell: number): number {
  return 1 - placeOf(shape, cell).row / (shape.rows - 1);
}

function offCentre(shape: Shape, cell: number): number {
  const { layer, column } = placeOf(shape, cell);
  return Math.abs(layer - (shape.layers - 1) / 2) + Math.abs(column - (shape.columns - 1) / 2);
}

function rootOf(shape: Shape, random: Random): number {
  return pick(
    cellsOf(shape).filter((cell) => heightOf(shape, cell) === 0 && offCentre(shape, cell) <= 1),
    random,
  );
}

/** A closed cord, which is pulled about one bend at a time and never touches itself. */
const knot: Form = (shape, size, random) => {
  const root = rootOf(shape, random);
  const corner = placeOf(shape, root);
  const across = corner.column < shape.columns / 2 ? 1 : -1;
  let cord = [
    [0, 0],
    [0, 1],
    [0, 2],
    [1, 2],
    [2, 2],
    [2, 1],
    [2, 0],
    [1, 0],
  ].flatMap(
    ([up, along]) =>
      cellIn(shape, { ...corner, row: corner.row - up, column: corner.column + along * across }) ?? [],
  );
  const beside = range(cellCount(shape)).map((cell) => facing(shape, cell));
  const isClear = (cells: readonly number[]): boolean =>
    new Set(cells).size === cells.length &&
    cells.every((cell) => beside[cell].filter((other) => cells.includes(other)).length === 2);
  for (let pull = 0; pull < 40 * size && cord.length > 4; pull++) {
    // A stretch is taken out, and a random walk may join its ends again.
    const from = random.below(cord.length);
    const cut = 1 + random.below(4);
    const kept = range(cord.length - cut).map((at) => cord[(from + at) % cord.length]);
    for (let step = cut + (cord.length < size ? 2 : 0); step > 0; step--) {
      const ways = beside[kept[kept.length - 1]].filter((cell) => !kept.includes(cell));
      const home = (cell: number): number =>
        AXES.reduce(
          (sum, axis) => sum + Math.abs(placeOf(shape, cell)[axis] - placeOf(shape, kept[0])[axis]),
          0,
        );
      const onward = ways.filter((cell) => home(cell) <= step);
      if (onward.length > 0) kept.push(pick(onward, random));
    }
    if (kept.length >= cord.length && isClear(kept)) cord = kept;
  }
  return new Map(cord.map((cell, at) => [cell, at / cord.length]));
};

/** Branches that fork from one stem, and never join. */
const coral: Form = (shape, size, random) => {
  const ages = new Map([[rootOf(shape, random), 0]]);
  while (ages.size < size) {
    const buds = [...ages].flatMap(([cell, age]) =>
      facing(shape, cell)
        .filter(
          (bud) =>
            !ages.has(bud) && heightOf(shape, bud) > 0 && heightOf(shape, bud) >= heightOf(shape, cell),
        )
        .filter((bud) => facing(shape, bud).filter((other) => ages.has(other)).length === 1)
        .map((bud): [number, number] => [bud, age + 1]),
    );
    if (buds.length === 0) break;
    ages.set(...pick(buds, random));
  }
  const oldest = Math.max(...ages.values(), 1);
  return new Map([...ages].map(([cell, age]) => [cell, age / oldest]));
};

/** Straight shards, each of which grows out of the side of an earlier one. */
const crystal: Form = (shape, size, random) => {
  const shades: Shades = new Map();
  function grow(from: Place, axis: keyof Place, way: number, length: number): void {
    for (let step = 0; step < length; step++) {
      const cell = cellIn(shape, { ...from, [axis]: from[axis] + way * step });
      if (cell === null) return;
      if (!shades.has(cell)) shades.set(cell, (heightOf(shape, cell) + step / length) / 2);
    }
  }
  grow(placeOf(shape, rootOf(shape, random)), 'row', -1, shape.rows);
  for (let shard = 0; shades.size < size && shard < 20 * size; shard++) {
    const foot = pick(facing(shape, pick([...shades.keys()], random)), random);
    if (shades.has(foot) || heightOf(shape, foot) > 0.5) continue;
    const longest = shape.rows * (1 - heightOf(shape, foot)) - offCentre(shape, foot);
    if (random.below(4) > 0)
      grow(placeOf(shape, foot), 'row', -1, Math.max(1, Math.round(longest) - random.below(2)));
    else grow(placeOf(shape, foot), pick(['layer', 'column'] as const, random), pick([-1, 1], random), 2);
  }
  return shades;
};

/** A trunk, and a ragged crown of many shades. */
const tree: Form = (shape, size, random) => {
  const root = placeOf(shape, rootOf(shape, random));
  const trunk = range(shape.rows - 1).flatMap((up) => cellIn(shape, { ...root, row: root.row - up }) ?? []);
  const shades: Shades = new Map(trunk.map((cell) => [cell, 0]));
  for (let leaf = 0; shades.size < size && leaf < 40 * size; leaf++) {
    const cell = pick(facing(shape, pick([...shades.keys()], random)), random);
    const crowd = facing(shape, cell).filter((other) => shades.has(other)).length;
    if (!shades.has(cell) && heightOf(shape, cell) > 0.45 && crowd < 3)
      shades.set(cell, 0.34 + 0.66 * random.fraction());
  }
  return shades;
};

/** Towers that stand apart, and the bridges between them. */
const towers: Form = (shape, size, random) => {
  const shades: Shades = new Map();
  const ground = cellsOf(shape).filter((cell) => heightOf(shape, cell) === 0);
  for (const foot of drawSome(ground, ground.length, random)) {
    if (shades.size >= size || [foot, ...facing(shape, foot)].some((cell) => shades.has(cell))) continue;
    const place = placeOf(shape, foot);
    const cells = range(2 + random.below(shape.rows - 1)).flatMap(
      (up) => cellIn(shape, { ...place, row: place.row - up }) ?? [],
    );
    for (const [up, cell] of cells.entries())
      shades.set(cell, up === cells.length - 1 ? 1 : 0.2 * random.fraction());
    const spans = cells.slice(1, -1).flatMap((cell) => facing(shape, cell));
    const bridges = spans.filter(
      (cell) => !shades.has(cell) && facing(shape, cell).filter((other) => shades.has(other)).length > 1,
    );
    if (bridges.length > 0) shades.set(pick(bridges, random), 0.5);
  }
  return shades;
};

export const FORMS = { knot, coral, crystal, tree, towers };
