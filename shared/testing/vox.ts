function word(value: number): number[] {
  return [0, 8, 16, 24].map((shift) => (value >>> shift) & 255);
}

function letters(text: string): number[] {
  return [...text].map((letter) => letter.charCodeAt(0));
}

function chunk(name: string, content: number[], children: number[] = []): number[] {
  return [...letters(name), ...word(content.length), ...word(children.length), ...content, ...children];
}

/** A MagicaVoxel file. Each model is a list of [x, y, z, colour], and the palette one of [red, green, blue]. */
export function voxFile(
  models: number[][][],
  { version = 150, palette }: { version?: number; palette?: number[][] } = {},
): Uint8Array {
  const parts = models.flatMap((voxels) => [
    ...chunk('SIZE', [256, 256, 256].flatMap(word)),
    ...chunk('XYZI', [...word(voxels.length), ...voxels.flat()]),
  ]);
  const scene = version >= 200 ? chunk('nTRN', Array(28).fill(0)) : [];
  const colours = palette
    ? chunk('RGBA', Array.from({ length: 256 }, (_, at) => [...(palette[at] ?? [0, 0, 0]), 255]).flat())
    : [];
  return Uint8Array.from([
    ...letters('VOX '),
    ...word(version),
    ...chunk('MAIN', [], [...parts, ...scene, ...colours]),
  ]);
}
