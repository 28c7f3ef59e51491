/** Background work that never overlaps itself: a call made while it runs joins that run. It never rejects. */
export function chore(work: () => Promise<unknown>, onError: (error: unknown) => void): () => Promise<void> {
  let running: Promise<void> | null = null;
  return () => {
    running ??= Promise.resolve()
      .then(work)
      .then(() => {}, onError)
      .finally(() => {
        running = null;
      });
    return running;
  };
}
