// Files for the Tiled map editor.
import { range } from '../values.ts';
import { hasNeighbour } from './masks.ts';
import { ATLAS_COLUMNS, ATLAS_ROWS, SHAPES } from './shapes.ts';
import { type FilledMap, TileMap } from './tile-map.ts';

/** A skin's atlas and a map to draw with it. */
export interface Tileset {
  readonly name: string;
  readonly tileSize: number;
  readonly png: Uint8Array;
  readonly map: FilledMap;
}

export interface ExportedFile {
  readonly name: string;
  readonly content: string | Uint8Array;
}

const PROLOGUE = '<?xml version="1.0" encoding="UTF-8"?>';
const FILLED_COLOUR = 1;
// Tiled drops a Wang tile that is all zeros, as the isolated one would be, so "empty" is a colour too.
const EMPTY_COLOUR = 2;

function escaped(text: string): string {
  // XML has no way at all to write these.
  const writable = text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ');
  return writable.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** Tiled takes what comes before a colon for the scheme of an address. */
function reference(file: string): string {
  return escaped(file.includes(':') ? `./${file}` : file);
}

function tilesetXml({ name, tileSize }: Tileset, image: string): string {
  const wangTiles = SHAPES.map(({ neighbourhood }, tile) => {
    const colours = range(8).map((bit) => (hasNeighbour(neighbourhood, bit) ? FILLED_COLOUR : EMPTY_COLOUR));
    return `   <wangtile tileid="${tile}" wangid="${colours.join(',')}"/>`;
  });
  return `${PROLOGUE}
<tileset version="1.8" name="${escaped(name)}" tilewidth="${tileSize}" tileheight="${tileSize}" tilecount="${ATLAS_COLUMNS * ATLAS_ROWS}" columns="${ATLAS_COLUMNS}">
 <image source="${reference(image)}" width="${ATLAS_COLUMNS * tileSize}" height="${ATLAS_ROWS * tileSize}"/>
 <wangsets>
  <wangset name="${escaped(name)}" type="mixed" tile="0">
   <wangcolor name="filled" color="#4caf50" tile="${SHAPES.length - 1}" probability="1"/>
   <wangcolor name="empty" color="#c8b890" tile="-1" probability="1"/>
${wangTiles.join('\n')}
  </wangset>
 </wangsets>
</tileset>
`;
}

function mapXml({ map, tileSize }: Tileset, tileset: string): string {
  const { width, height } = map;
  // Tiled counts tiles from 1 and writes an empty cell as 0.
  const ids = Array.from(new TileMap(map).shapes, (shape) => shape + 1);
  const rows = range(height).map((row) => ids.slice(row * width, (row + 1) * width).join(','));
  return `${PROLOGUE}
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="${width}" height="${height}" tilewidth="${tileSize}" tileheight="${tileSize}" infinite="0" nextlayerid="2" nextobjectid="1">
 <tileset firstgid="1" source="${reference(tileset)}"/>
 <layer id="1" name="Ground" width="${width}" height="${height}">
  <data encoding="csv">
${rows.join(',\n')}
</data>
 </layer>
</map>
`;
}

/** The atlas, the tileset and the map, which refer to each other by these names. */
export function tiledFiles(tileset: Tileset, stem: string): ExportedFile[] {
  // Not `<stem>.png`, which is likely the name of the strip that the skin came from.
  const image = `${stem}-tiles.png`;
  return [
    { name: image, content: tileset.png },
    { name: `${stem}.tsx`, content: tilesetXml(tileset, image) },
    { name: `${stem}.tmx`, content: mapXml(tileset, `${stem}.tsx`) },
  ];
}
