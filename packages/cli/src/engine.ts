/** After this long, a run's heap has reached its working size. */
const SETTLED_MS = 15_000;

/** Sets two of V8's heuristics, which only a program that owns its process may do. Neither changes any result. */
export async function tuneEngine(): Promise<void> {
  const { setFlagsFromString } = await import("node:v8");
  // On a small corpus, compiling takes nearly as long as the work. Less inlining saves a third of that, and slows a
  // long run by about 3%.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
  // Garbage may otherwise grow to four times the live heap, so that a stream's peak creeps up for minutes.
  setTimeout(() => setFlagsFromString("--heap-growing-percent=50"), SETTLED_MS).unref();
}
