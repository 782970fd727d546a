/** Runs `work` after a while, unless the returned function is called first. */
export function defer(work: () => void, ms: number): () => void {
  const timer = setTimeout(work, ms);
  return () => clearTimeout(timer);
}
