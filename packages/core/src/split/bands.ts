export const NONE = -1;

/**
 * Puts as many sentences as can be into bands that they reach, no band over its quota. Taken in `order`, a sentence
 * fills the emptiest band that it can: by going there, or by taking the place of one that moves on. That is a maximum
 * flow by augmenting paths, and since the paths run between bands it takes time in proportion to the sentences.
 * Bit k of `reach[sentence]` is set if it reaches band k. Returns each sentence's band, or NONE.
 */
export function fillBands(reach: ArrayLike<number>, order: Iterable<number>, quotas: readonly number[]): Int8Array {
  const bandOf = new Int8Array(reach.length).fill(NONE);
  const sizes = quotas.map(() => 0);
  const bands = quotas.map((_, band) => band);
  /** movers[a][b] holds the sentences of band a that also reach b, and some that have since left a. */
  const movers = bands.map(() => bands.map((): number[] => []));
  const place = (sentence: number, band: number): void => {
    bandOf[sentence] = band;
    for (const other of bands) if (other !== band && reach[sentence] & (1 << other)) movers[band][other].push(sentence);
  };
  const moverOf = (from: number, to: number): number | undefined => {
    const stack = movers[from][to];
    while (stack.length > 0 && bandOf[stack[stack.length - 1]] !== from) stack.pop();
    return stack.at(-1);
  };
  const fullness = (band: number): number => sizes[band] / quotas[band];

  for (const sentence of order) {
    const reached = bands.filter((band) => reach[sentence] & (1 << band));
    const cameFrom = new Map(reached.map((band) => [band, NONE]));
    for (const from of reached) {
      for (const to of bands) {
        if (cameFrom.has(to) || moverOf(from, to) === undefined) continue;
        cameFrom.set(to, from);
        reached.push(to);
      }
    }
    let band = reached.reduce((best, one) => (fullness(one) < fullness(best) ? one : best), reached[0]);
    if (band === undefined || fullness(band) >= 1) continue;
    sizes[band]++;
    for (let from = cameFrom.get(band) as number; from !== NONE; from = cameFrom.get(band) as number) {
      place(moverOf(from, band) as number, band);
      band = from;
    }
    place(sentence, band);
  }
  return bandOf;
}
