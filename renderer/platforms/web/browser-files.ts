import { checkFileSize } from '#shared/file-size.ts';
import { SAVE_EXTENSION } from '#shared/minroob/files/save.ts';
import { fail, type Result, succeed } from '#shared/result.ts';

/** The browser reads the address only after the click has returned. */
const ADDRESS_LIFE_MS = 30_000;

export function download(name: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MS);
}

export function pickFile(onClosed: () => void, accept = ''): Promise<File | null> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, hidden: true });
  // Safari forgets an input that is not in the page.
  document.body.append(input);
  return new Promise<File | null>((resolve) => {
    input.onchange = input.oncancel = (): void => resolve(input.files?.[0] ?? null);
    input.click();
  }).finally(() => {
    input.remove();
    onClosed();
  });
}

export async function readFile(file: File, maxMegabytes: number): Promise<Result<Uint8Array>> {
  try {
    return checkFileSize(file.size, maxMegabytes) ?? succeed(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    return fail('system', { detail: (error as Error).message });
  }
}

/** From a page on plain HTTP, Chromium lets through only the endings that it knows. */
export function downloadSave(stem: string, text: string): void {
  download(`${stem}.${SAVE_EXTENSION}${isSecureContext ? '' : '.json'}`, text);
}
