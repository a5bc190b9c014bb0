import type { Language } from "../../languages/language.js";
import { fold } from "../../languages/words.js";
import { TAGS, type Tag } from "../../sentence.js";
import { CLOSED_TAGS, type Evidence } from "./evidence.js";
import { type CorpusProfile, cluesOf, evidentTag, UNIT } from "./profile.js";

const byTag = (values: Partial<Record<Tag, number>>, rest: number) => TAGS.map((tag) => values[tag] ?? rest);

const PRIOR = byTag({ NOUN: 0.45, VERB: 0.2, ADJ: 0.12, ADV: 0.05, PROPN: 0.05, ADP: 0.03 }, 0.01);
const NEVER = { PUNCT: 0, SYM: 0, X: 0.1, INTJ: 0.1 };
const closed = (value: number) => Object.fromEntries([...CLOSED_TAGS].map((tag) => [tag, value]));
const PLAUSIBLE = {
  functionWord: byTag({ ...closed(1), ADV: 0.3, VERB: 0.1, ...NEVER }, 0.01),
  otherWord: byTag({ ...closed(0.25), ...NEVER }, 1),
  unlisted: byTag(NEVER, 1),
};
/** How many links' worth of trust each level of clues puts in the level before it. */
const SMOOTHING = 1.2;
/** The weight of a word's links in this sentence against that of all its occurrences. */
const OWN_LINKS = 0.7;
const MAX_CACHED_WORDS = 30_000;
const [NOUN, PROPN] = [TAGS.indexOf("NOUN"), TAGS.indexOf("PROPN")];

/** What is known of a word apart from its sentence. */
interface Word {
  readonly expected: readonly number[];
  readonly plausible: readonly number[];
  readonly initial: "capital" | "small" | "none";
}

/** Tags the words of a language without a model, from their links and from what the corpus shows. */
export class ProjectedTagger {
  private readonly rows = new Map<string, number>();
  private readonly words = new Map<string, Word>();
  private readonly scores = TAGS.map(() => 0.5);

  constructor(
    private readonly language: Language,
    readonly profile?: CorpusProfile,
  ) {
    for (const [row, clue] of profile?.clues.entries() ?? []) this.rows.set(clue, row * TAGS.length);
  }

  /** The score of each tag for the word at `position`, valid until the next call. */
  weigh(text: string, position: number, evidence?: Evidence): readonly number[] {
    const { scores } = this;
    const { expected, plausible, initial } = this.words.get(text) ?? this.learn(text);
    for (let tag = 0; tag < scores.length; tag++) {
      const own = evidence ? evidence.shares[position * scores.length + tag] : 0;
      scores[tag] = (expected[tag] + OWN_LINKS * own) * plausible[tag];
    }
    if (initial === "capital" && position > 0) scores[PROPN] += 0.45 * plausible[PROPN];
    if (initial === "small") {
      scores[NOUN] += 0.7 * scores[PROPN];
      scores[PROPN] *= 0.3;
    }
    return scores;
  }

  tag(text: string, position: number, evidence?: Evidence): Tag {
    const scores = this.weigh(text, position, evidence);
    let best = 0;
    for (let tag = 1; tag < scores.length; tag++) if (scores[tag] > scores[best]) best = tag;
    return TAGS[best];
  }

  private learn(text: string): Word {
    const evident = evidentTag(text);
    const form = fold(text);
    const listed = this.language.functionWords?.has(form);
    const kind = listed === undefined ? "unlisted" : listed ? "functionWord" : "otherWord";
    const word: Word = {
      expected: evident ? PRIOR : this.expect(form),
      plausible: evident ? byTag({ [evident]: 1 }, 0) : PLAUSIBLE[kind],
      initial: /^\p{Lu}/u.test(text) ? "capital" : /^\p{Ll}/u.test(text) ? "small" : "none",
    };
    if (this.words.size >= MAX_CACHED_WORDS) this.words.clear();
    if (text.length <= 100) this.words.set(text, word);
    return word;
  }

  /** p(tag | clue) = (count(tag, clue) + s × p(tag | vaguer clue)) ÷ (count(clue) + s), from clue to clue. */
  private expect(form: string): readonly number[] {
    if (this.profile === undefined) return PRIOR;
    const { counts } = this.profile;
    const expected = PRIOR.slice();
    for (const clue of cluesOf(form, this.language)) {
      const row = this.rows.get(clue);
      if (row === undefined) continue;
      let total = 0;
      for (let tag = 0; tag < expected.length; tag++) {
        expected[tag] = counts[row + tag] / UNIT + SMOOTHING * expected[tag];
        total += expected[tag];
      }
      for (let tag = 0; tag < expected.length; tag++) expected[tag] /= total;
    }
    return expected;
  }
}
