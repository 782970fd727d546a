// The library's own types pull in all of Node's, which would let Node into the engine and the page unnoticed.
export function getBOMEncoding(bytes: Uint8Array): string | null;
export class TextDecoder {
  constructor(encoding: string, options: { fatal: boolean });
  decode(bytes: Uint8Array): string;
}
export function fromBase64(text: string): Uint8Array;
export function toBase64(bytes: Uint8Array): string;
export function fromBase32(text: string): Uint8Array;
export function toBase32(bytes: Uint8Array): string;
