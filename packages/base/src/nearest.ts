import levenshtein from "fast-levenshtein";

/** The known names that `name` is most likely a slip for, or none if all are far from it. */
export function nearestNames(name: string, known: Iterable<string>, limit = 3): string[] {
  const typed = name.toLowerCase().slice(0, 100);
  const scored = [...new Set(known)].map((candidate) => {
    const lower = candidate.toLowerCase();
    const edits = levenshtein.get(typed, lower);
    const begun = Math.min(typed.length, lower.length) >= 3 && (lower.startsWith(typed) || typed.startsWith(lower));
    return { candidate, distance: begun ? Math.min(edits, 2) : edits };
  });
  const least = scored.reduce((best, { distance }) => Math.min(best, distance), Math.max(2, typed.length / 3));
  return scored.flatMap(({ candidate, distance }) => (distance === least ? [candidate] : [])).slice(0, limit);
}

/** " Did you mean a or b?", to end a message with, or "" if no known name is near. */
export function didYouMean(name: string, known: Iterable<string>, show = (near: string) => `"${near}"`): string {
  const names = nearestNames(name, known).map(show);
  return names.length > 0 ? ` Did you mean ${names.join(" or ")}?` : "";
}
