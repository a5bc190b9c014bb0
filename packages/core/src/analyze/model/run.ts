import { type Analysis, TAGS } from "../../sentence.js";
import { simpleTree } from "../project/tree.js";
import { bestLabels, scoreWords, transitionsOf, WINDOW } from "./chain.js";
import { type Classifier, loadClassifier, type StoredClassifier } from "./features.js";
import type { AnalysisModel } from "./format.js";
import { type Lemmatizer, lemmatize, loadLemmatizer } from "./lemmas.js";
import { entitiesOf } from "./names.js";
import { ARC_VIEW, labelArcs, PARSER_VIEW, parse } from "./parser.js";
import { describeWord, type Lexicon, layOut, lowerCase, TAG, WIDTH } from "./words.js";

const MAX_CACHED_WORDS = 60_000;
const MAX_CACHED_LENGTH = 40;

interface Word {
  readonly text: string;
  readonly attributes: readonly number[];
  /** By tag, filled on demand. */
  readonly lemmas: string[];
}

export interface Chain extends Classifier {
  readonly transitions: Float32Array;
}

export function loadChain(stored: StoredClassifier): Chain {
  const classifier = loadClassifier(WINDOW, stored);
  return { ...classifier, transitions: transitionsOf(classifier.weights) };
}

/** `scores` holds what is known beforehand of each word's labels, usually zeros. */
export function labelWords(chain: Chain, cells: Int32Array, count: number, scores: Float32Array): number[] {
  scoreWords(chain, cells, count, scores);
  return bestLabels(scores, count, chain.transitions, chain.weights.classes);
}

/** A stored model, ready to analyse sentences. */
export class Model {
  private readonly lexicon: Lexicon;
  private readonly tagger: Chain;
  private readonly names?: Chain;
  private readonly lemmatizer?: Lemmatizer;
  private readonly parser?: { moves: Classifier; labeler: Classifier; relations: readonly string[] };
  readonly order;
  readonly language: string;
  private readonly words = new Map<string, Word>();
  private cells = new Int32Array(0);
  private scores = new Float32Array(0);

  constructor({ language, lexicon, tagger, names, lemmatizer, syntax }: AnalysisModel) {
    this.language = language;
    this.lexicon = lexicon;
    this.tagger = loadChain(tagger);
    this.names = names && loadChain(names);
    this.lemmatizer = lemmatizer && loadLemmatizer(lemmatizer);
    if ("order" in syntax) this.order = syntax.order;
    else {
      const [moves, labeler] = [loadClassifier(PARSER_VIEW, syntax.parser), loadClassifier(ARC_VIEW, syntax.labeler)];
      this.parser = { moves, labeler, relations: syntax.relations };
    }
  }

  /** `evidence` is added to the tagger's score of each word and tag. */
  tag(texts: readonly string[], evidence?: Float32Array): Pick<Analysis, "tags" | "lemmas"> {
    const count = texts.length;
    if (this.cells.length <= count * WIDTH) {
      this.cells = new Int32Array((2 * count + 1) * WIDTH);
      this.scores = new Float32Array(2 * count * TAGS.length);
    }
    const { cells, scores } = this;
    const words = texts.map((text) => this.word(text));
    const attributes = words.map((word) => word.attributes);
    layOut(attributes, cells);
    if (evidence) scores.set(evidence);
    else scores.fill(0, 0, count * TAGS.length);
    const codes = labelWords(this.tagger, cells, count, scores);
    for (let k = 0; k < count; k++) cells[k * WIDTH + TAG] = codes[k];
    return { tags: codes.map((code) => TAGS[code]), lemmas: words.map((word, k) => this.lemma(word, codes[k])) };
  }

  analyze(texts: readonly string[]): Analysis {
    const { tags, lemmas } = this.tag(texts);
    const { cells, scores, names, parser, order } = this;
    const count = texts.length;
    const entities = names
      ? entitiesOf(labelWords(names, cells, count, scores.fill(0, 0, count * names.weights.classes)))
      : [];
    if (parser === undefined) return { tags, lemmas, ...simpleTree(tags, order), entities };
    const state = parse(parser.moves, cells, count);
    const relations = labelArcs(parser.labeler, parser.relations, state);
    return { tags, lemmas, heads: state.heads, relations, entities };
  }

  private word(text: string): Word {
    let word = this.words.get(text);
    if (word === undefined) {
      word = { text, attributes: describeWord(text, this.lexicon), lemmas: [] };
      if (this.words.size >= MAX_CACHED_WORDS) this.words.clear();
      if (text.length <= MAX_CACHED_LENGTH) this.words.set(text, word);
    }
    return word;
  }

  private lemma({ text, lemmas }: Word, tag: number): string {
    const { lemmatizer, lexicon } = this;
    lemmas[tag] ??= lemmatizer ? lemmatize(lemmatizer, text, tag, lexicon.locale) : lowerCase(text, lexicon.locale);
    return lemmas[tag];
  }
}
