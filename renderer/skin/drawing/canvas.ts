export type Pen = OffscreenCanvasRenderingContext2D;

/** A new picture. It is kept in memory and not on the graphics card, which could lose it. */
export function drawPicture(width: number, height: number, draw: (pen: Pen) => void): OffscreenCanvas {
  const canvas = new OffscreenCanvas(width, height);
  draw(canvas.getContext('2d', { willReadFrequently: true }) as Pen);
  return canvas;
}

export async function pngOf(picture: OffscreenCanvas): Promise<Uint8Array> {
  return new Uint8Array(await (await picture.convertToBlob()).arrayBuffer());
}
