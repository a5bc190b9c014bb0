const MAX_WORDS = 100_000;

/** The same function of a word, with a bounded cache. */
export function remembered<Value>(compute: (word: string) => Value): (word: string) => Value {
  const known = new Map<string, Value>();
  return (word) => {
    if (known.size >= MAX_WORDS) known.clear();
    return known.get(word) ?? (known.set(word, compute(word)).get(word) as Value);
  };
}
