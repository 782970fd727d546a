import { posix } from 'node:path';

/** One file's import of another, both from the project's root. */
export interface Import {
  readonly from: string;
  readonly to: string;
}

/** The renderer's folders from the roof down. Each imports only from those after it. */
const FLOORS = [
  'platforms',
  'app',
  'screens',
  'table',
  'skin',
  'frame',
  'services',
  'controls',
  'styles',
  'art',
];

/** The modules that can show a hidden mine, and the only parts of the renderer that may use them. */
const KNOWS_MINES =
  /^shared\/(minroob\/(rules\/(game|referee)\.ts|position\/position\.ts|dealing\/|files\/(?!limits))|puzzles\/(calls|draft|generate|solver)\.ts|store\/(?!merge)|hosting\/|data\/session\.ts)/;
const MAY_KNOW_MINES =
  /^renderer\/(platforms\/|screens\/minroob\/(game\/|friend\/start-guest\.ts|lesson\/steps\.ts)|screens\/puzzles\/game\/)/;

function breachOf({ from, to }: Import): string | null {
  const [fromPart, fromFloor, fromScreen] = from.split('/');
  const [toPart, toFloor, toScreen] = to.split('/');
  if (fromPart !== 'renderer') return null;
  if (toPart !== 'renderer')
    return KNOWS_MINES.test(to) && !MAY_KNOW_MINES.test(from)
      ? 'only the referee and saving may know the mines'
      : null;
  if (!FLOORS.includes(fromFloor)) return `${fromFloor} is no floor`;
  if (FLOORS.indexOf(toFloor) < FLOORS.indexOf(fromFloor)) return `${toFloor} is above ${fromFloor}`;
  const isAcrossScreens = fromFloor === 'screens' && toFloor === 'screens' && fromScreen !== toScreen;
  return isAcrossScreens ? 'no screen imports another' : null;
}

/** The two folders where an import's paths part. A folder's own files count apart from its subfolders. */
function foldersOf({ from, to }: Import): [string, string] {
  const [a, b] = [from, to].map((file) => posix.dirname(file).split('/'));
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  return [a.slice(0, shared + 1).join('/'), b.slice(0, shared + 1).join('/')];
}

function circles(imports: readonly Import[]): string[] {
  const edges = imports
    .map((each) => ({ ...each, folders: foldersOf(each) }))
    .filter(({ folders: [a, b] }) => a !== b);
  const reachedFrom = (start: string): Set<string> => {
    const reached = new Set([start]);
    for (const folder of reached)
      for (const { folders } of edges) if (folders[0] === folder) reached.add(folders[1]);
    return reached;
  };
  return edges
    .filter(({ folders: [a, b] }) => reachedFrom(b).has(a))
    .map(({ from, to, folders: [a, b] }) => `${from} imports ${to}: ${a} and ${b} import each other`);
}

/** A line for each import that breaks the project's shape. */
export function breaches(imports: readonly (Import & { readonly isType?: boolean })[]): string[] {
  const direct = imports.flatMap((each) => {
    // A type holds no mines.
    const breach = each.isType && KNOWS_MINES.test(each.to) ? null : breachOf(each);
    return breach ? [`${each.from} imports ${each.to}: ${breach}`] : [];
  });
  return [...direct, ...circles(imports)];
}
