/** A package's `homepage`, if it is a web address. */
export function homepageOf(manifest: object): string | null {
  const homepage = 'homepage' in manifest ? manifest.homepage : null;
  return typeof homepage === 'string' && /^https?:\/\//.test(homepage) ? homepage : null;
}
