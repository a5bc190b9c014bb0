import type { SwitchKind } from "../join/grammar.js";
import { cmiAmong } from "./cmi.js";

/** The tag of a token that belongs to no language. It neither starts nor ends a span. */
export const OTHER = "other";

/** What the metrics need of a sentence. */
export interface Tagged {
  /** A language for each token, or `other`. */
  readonly langs: readonly string[];
  /** A word class for each token, where one is known. */
  readonly classes?: readonly (string | undefined)[];
  /** What a record says of itself. */
  readonly matrixLang?: string;
  readonly counts?: Readonly<Record<SwitchKind, number>>;
}

/** A figure is `null` where the text is too short, or too bare, to have it. */
export interface Metrics {
  readonly sentences: number;
  /** Sentences with words of more than one language. */
  readonly mixedSentences: number;
  readonly tokens: number;
  /** The tokens of each language, the commonest first. */
  readonly words: Readonly<Record<string, number>>;
  readonly cmi: number;
  readonly cmiWithSwitches: number;
  readonly mIndex: number | null;
  readonly iIndex: number | null;
  readonly languageEntropy: number | null;
  readonly spanEntropy: number | null;
  readonly burstiness: number | null;
  readonly memory: number | null;
  readonly embeddedShare: number | null;
  readonly switchPoints: number;
  readonly nounShare: number | null;
  readonly nounToVerb: number | null;
  /** For each word class, from 1 (all in the commonest language) to -1 (none in it). */
  readonly symcom: Readonly<Record<string, number>>;
}

export interface LanguageSpan {
  readonly lang: string;
  length: number;
}

/** The maximal runs of words in one language. */
export function spansOf(langs: readonly string[]): LanguageSpan[] {
  const spans: LanguageSpan[] = [];
  let last: LanguageSpan | undefined;
  for (const lang of langs) {
    if (lang === OTHER) continue;
    if (last?.lang !== lang) {
      last = { lang, length: 0 };
      spans.push(last);
    }
    last.length++;
  }
  return spans;
}

/** The language with the most words, and of equals the first. */
export function mainLanguage(spans: readonly LanguageSpan[]): LanguageSpan | undefined {
  const totals = new Map<string, number>();
  for (const { lang, length } of spans) increase(totals, lang, length);
  let main: LanguageSpan | undefined;
  for (const [lang, length] of totals) if (length > (main?.length ?? 0)) main = { lang, length };
  return main;
}

export function increase<Key>(counts: Map<Key, number>, key: Key, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

export const sum = (values: Iterable<number>): number => [...values].reduce((a, b) => a + b, 0);

const ratio = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);

function entropy(counts: readonly number[]): number | null {
  const total = sum(counts);
  return total > 0 ? sum(counts.map((count) => (count / total) * Math.log2(total / count))) : null;
}

/** The sums behind every figure. A sentence and a corpus are measured alike, by adding one sentence or many. */
export class Mixing {
  private sentences = 0;
  private mixed = 0;
  private tokens = 0;
  private cmi = 0;
  private cmiWithSwitches = 0;
  private switchPoints = 0;
  private neighbours = 0;
  private readonly words = new Map<string, number>();
  private readonly spanLengths = new Map<number, number>();
  /** Sums over each span's length x and the length y of the next in its sentence. */
  private readonly next = { x: 0, y: 0, xx: 0, yy: 0, xy: 0 };
  /** Words by class, then by language. */
  private readonly classes = new Map<string, Map<string, number>>();
  /** The words outside the matrix language, where records name it. */
  private embedded?: number;
  /** The switches of records, by kind. */
  readonly kinds = new Map<string, number>();

  get languages(): number {
    return this.words.size;
  }

  /** Returns the sentence's CMI. */
  add({ langs, classes, matrixLang, counts }: Tagged): number {
    const spans = spansOf(langs);
    let words = 0;
    for (const [k, { lang, length }] of spans.entries()) {
      words += length;
      increase(this.words, lang, length);
      increase(this.spanLengths, length);
      if (matrixLang !== undefined) this.embedded = (this.embedded ?? 0) + (lang === matrixLang ? 0 : length);
      if (k > 0) this.addNeighbours(spans[k - 1].length, length);
    }
    const largest = mainLanguage(spans)?.length ?? 0;
    const cmi = cmiAmong(largest, words);
    this.sentences++;
    this.tokens += langs.length;
    this.cmi += cmi;
    if (words > 0) {
      this.cmiWithSwitches += (100 * (words - largest + spans.length - 1)) / (2 * words);
      this.neighbours += words - 1;
    }
    if (spans.length > 1) this.mixed++;
    for (const [kind, count] of Object.entries(counts ?? {})) increase(this.kinds, kind, count);
    classes?.forEach((name, k) => {
      if (name === undefined || langs[k] === OTHER) return;
      if (!this.classes.has(name)) this.classes.set(name, new Map());
      increase(this.classes.get(name) as Map<string, number>, langs[k]);
    });
    return cmi;
  }

  private addNeighbours(x: number, y: number): void {
    this.switchPoints++;
    this.next.x += x;
    this.next.y += y;
    this.next.xx += x * x;
    this.next.yy += y * y;
    this.next.xy += x * y;
  }

  /** (sd - mean) / (sd + mean) of the spans' lengths, with the sample's sd. */
  private burstiness(): number | null {
    const lengths = [...this.spanLengths];
    const spans = sum(this.spanLengths.values());
    if (spans < 2) return null;
    const mean = sum(this.words.values()) / spans;
    const sd = Math.sqrt(sum(lengths.map(([length, count]) => count * (length - mean) ** 2)) / (spans - 1));
    return (sd - mean) / (sd + mean);
  }

  /** Pearson's correlation of each span's length with the next one's. */
  private memory(): number | null {
    const { x, y, xx, yy, xy } = this.next;
    const n = this.switchPoints;
    return ratio(n * xy - x * y, Math.sqrt((n * xx - x * x) * (n * yy - y * y)));
  }

  /** `languages` is how many the text might hold, which scales the M-index. */
  metrics(languages = 2): Metrics {
    const ranked = [...this.words].sort((a, b) => b[1] - a[1]);
    const [main, largest] = ranked[0] ?? [OTHER, 0];
    const counts = ranked.map(([, count]) => count);
    const words = sum(counts);
    const squares = sum(counts.map((count) => (count / words) ** 2));
    const sidesOf = (name: string): [number, number] => {
      const byLanguage = this.classes.get(name) ?? new Map<string, number>();
      const inMain = byLanguage.get(main) ?? 0;
      return [inMain, sum(byLanguage.values()) - inMain];
    };
    // Real text does not say what was switched, so there the inserted words stand in for the switches.
    const [nouns, adjectives, verbs] =
      this.kinds.size > 0
        ? ["noun", "adjective", "verb"].map((kind) => this.kinds.get(kind) ?? 0)
        : ["NOUN", "ADJ", "VERB"].map((name) => sidesOf(name)[1]);
    const symcom = [...this.classes.keys()].sort().map((name) => {
      const [first, second] = sidesOf(name);
      return [name, (first - second) / (first + second)];
    });
    return {
      sentences: this.sentences,
      mixedSentences: this.mixed,
      tokens: this.tokens,
      words: Object.fromEntries(ranked),
      cmi: this.cmi / (this.sentences || 1),
      cmiWithSwitches: this.cmiWithSwitches / (this.sentences || 1),
      mIndex: ratio(1 - squares, (Math.max(2, languages, ranked.length) - 1) * squares),
      iIndex: ratio(this.switchPoints, this.neighbours),
      languageEntropy: entropy(counts),
      spanEntropy: entropy([...this.spanLengths.values()]),
      burstiness: this.burstiness(),
      memory: this.memory(),
      embeddedShare: ratio(this.embedded ?? words - largest, words),
      switchPoints: this.switchPoints,
      nounShare: ratio(nouns, nouns + adjectives + verbs),
      nounToVerb: ratio(nouns, verbs),
      symcom: Object.fromEntries(symcom),
    };
  }
}

/** The metrics of one sentence, or of several together. Records can be passed as they are. */
export function mixingMetrics(text: Tagged | Iterable<Tagged>, languages = 2): Metrics {
  const mixing = new Mixing();
  for (const sentence of "langs" in text ? [text] : text) mixing.add(sentence);
  return mixing.metrics(languages);
}
