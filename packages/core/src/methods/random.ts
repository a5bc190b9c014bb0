import { rate } from "../spans/confidence.js";
import { spanOf } from "../spans/reading.js";
import { lookUp } from "./dictionary.js";
import type { Method } from "./method.js";

/** Any word may be replaced by the word of its likeliest link, or by its dictionary entry, whatever its class. */
export const random: Method = {
  isControl: true,
  sitesAlone: (search, lexicon) =>
    search.pair.matrix.roles.flatMap((role, start) =>
      role === "mark" ? [] : lookUp(search, lexicon, spanOf(search.pair.matrix, { start, end: start + 1 })),
    ),
  sites: ({ pair, weights }) =>
    pair.matrix.roles.flatMap((role, i) => {
      const { columns, values } = pair.links;
      const j = values.subarray(i * columns, (i + 1) * columns).indexOf(pair.matrix.best[i]);
      if (role === "mark" || pair.matrix.best[i] === 0) return [];
      const [word, source] = [
        { start: i, end: i + 1 },
        { start: j, end: j + 1 },
      ];
      return [rate(pair, spanOf(pair.matrix, word), spanOf(pair.embedded, source), weights)];
    }),
};
