/** A random name. `crypto.randomUUID` would do, but a page served without HTTPS has none. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
