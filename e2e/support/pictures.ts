import type { Locator, Page } from '@playwright/test';
import { PNG } from 'pngjs';
import type { StripFormatId } from '#shared/autotile/strip-formats.ts';
import { type Art, drawStrip } from '#shared/testing/strips.ts';

const VIOLETS = [40, 80, 120, 160, 200].map((red) => [red, 0, 200]);

/** A strip whose five tiles are each one flat colour. */
export function flatStrip(size: number, direction: 'across' | 'down' = 'across') {
  const png = new PNG(
    direction === 'across' ? { width: 5 * size, height: size } : { width: size, height: 5 * size },
  );
  for (let pixel = 0; pixel < png.width * png.height; pixel++) {
    const along = direction === 'across' ? pixel % png.width : Math.floor(pixel / png.width);
    png.data.set([...VIOLETS[Math.floor(along / size)], 255], 4 * pixel);
  }
  return PNG.sync.write(png);
}

export function stripPng(layout: StripFormatId, art: Art) {
  const { width, height, data } = drawStrip(layout, art);
  return PNG.sync.write(Object.assign(new PNG({ width, height }), { data: Buffer.from(data) }));
}

/** Takes the layout that the import has chosen. */
export async function acceptImport(page: Page) {
  await page.locator('.layouts :checked').press('Enter');
}

/** The red, green, blue and alpha at a point given as shares of a canvas's width and height. */
export function pixelAt(canvas: Locator, x: number, y: number) {
  return canvas.evaluate(
    (canvas: HTMLCanvasElement, [x, y]) => [
      ...(canvas.getContext('2d')?.getImageData(x * canvas.width, y * canvas.height, 1, 1).data ?? []),
    ],
    [x, y],
  );
}

export async function pictureOf(canvas: Locator) {
  const url = await canvas.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  return PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
}
