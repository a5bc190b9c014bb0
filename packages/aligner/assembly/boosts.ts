import { at, MAX_WORDS, reserve } from "./layout";

/** For each place in the other sentence, 1 + the place before it that has the same key, or 0. */
const earlierPlace = reserve(MAX_WORDS);
/** The listed pairs whose two words are both at hand. No word has more than one for each word of the other sentence. */
const present = reserve(2 * MAX_WORDS * MAX_WORDS);

/**
 * Multiplies into `scores` the boost of each word pair that is listed under one of `length` words, and raises `best`
 * to the pair's `attested` unless `best` is 0. A word's key is an integer, negative if it has none, and its cells lie
 * `step` apart from the next word's. `lists` holds the addresses of starts, partners, boosts and attested, and last
 * that of an integer 0 for each key of the other language.
 */
export function applyBoosts(
  length: i32,
  keys: usize,
  step: i32,
  otherLength: i32,
  otherKeys: usize,
  otherStep: i32,
  lists: usize,
  scores: usize,
  best: usize,
): void {
  const starts = load<usize>(lists);
  const partners = load<usize>(lists, 4);
  const boosts = load<usize>(lists, 8);
  const attested = load<usize>(lists, 12);
  const lastPlace = load<usize>(lists, 16);
  for (let k = 0; k < otherLength; k++) {
    const key = load<i32>(at(otherKeys, k));
    if (key < 0) continue;
    store<i32>(at(earlierPlace, k), load<i32>(at(lastPlace, key)));
    store<i32>(at(lastPlace, key), k + 1);
  }
  // Whether a partner is at hand cannot be predicted, so each is written down, and kept only if it is.
  let end = present;
  for (let k = 0; k < length; k++) {
    const key = load<i32>(at(keys, k));
    if (key < 0) continue;
    for (let n = load<i32>(at(starts, key)), last = load<i32>(at(starts, key), 4); n < last; n++) {
      store<i32>(end, n);
      store<i32>(end, k * step, 4);
      end += usize(load<i32>(at(lastPlace, load<i32>(at(partners, n)))) !== 0) << 3;
    }
  }
  for (let hit = present; hit < end; hit += 8) {
    const n = load<i32>(hit);
    let place = load<i32>(at(lastPlace, load<i32>(at(partners, n))));
    do {
      const cell = load<i32>(hit, 4) + (place - 1) * otherStep;
      store<f32>(at(scores, cell), load<f32>(at(scores, cell)) * load<f32>(at(boosts, n)));
      if (best && load<f32>(at(attested, n)) > load<f32>(at(best, cell)))
        store<f32>(at(best, cell), load<f32>(at(attested, n)));
      place = load<i32>(at(earlierPlace, place - 1));
    } while (place > 0);
  }
  for (let k = 0; k < otherLength; k++) store<i32>(at(lastPlace, max(0, load<i32>(at(otherKeys, k)))), 0);
}
