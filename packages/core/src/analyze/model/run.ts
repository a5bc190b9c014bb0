import { type Analysis, TAGS } from "../../sentence.js";
import { simpleTree, type WordOrder } from "../project/tree.js";
import { labelWords, WINDOW } from "./chain.js";
import { type Classifier, loadClassifier, MAX_WORDS } from "./classifier.js";
import type { AnalysisModel } from "./format.js";
import { type Lemmatizer, lemmatize, loadLemmatizer } from "./lemmas.js";
import { findNames } from "./names.js";
import { ARC_VIEW, labelArcs, PARSER_VIEW, parse } from "./parser.js";
import { describeWord, type Lexicon, layOut, lowerCase, TAG, WIDTH } from "./words.js";

const MAX_CACHED_WORDS = 60_000;
const MAX_CACHED_LENGTH = 40;

interface Word {
  readonly text: string;
  readonly attributes: readonly number[];
  /** The tag that it had last, and its lemma for that tag. */
  tag: number;
  lemma: string;
  /** Its lemmas for other tags. Most words only ever have one. */
  others?: Map<number, string>;
}

interface Stages {
  readonly tagger: Classifier;
  readonly names?: Classifier;
  readonly lemmatizer?: Lemmatizer;
  readonly parser?: { moves: Classifier; labeler: Classifier; relations: readonly string[] };
}

function loadStages({ tagger, names, lemmatizer, syntax }: AnalysisModel): Stages {
  return {
    tagger: loadClassifier(WINDOW, tagger),
    names: names && loadClassifier(WINDOW, names),
    lemmatizer: lemmatizer && loadLemmatizer(lemmatizer),
    parser:
      "order" in syntax
        ? undefined
        : {
            moves: loadClassifier(PARSER_VIEW, syntax.parser),
            labeler: loadClassifier(ARC_VIEW, syntax.labeler),
            relations: syntax.relations,
          },
  };
}

/** A stored model, ready to analyse sentences. */
export class Model {
  readonly language: string;
  /** Only a model without a parser has it. */
  readonly order?: WordOrder;
  private readonly lexicon: Lexicon;
  private content: AnalysisModel | Stages;
  private readonly words = new Map<string, Word>();

  constructor(stored: AnalysisModel) {
    this.language = stored.language;
    this.lexicon = stored.lexicon;
    if ("order" in stored.syntax) this.order = stored.syntax.order;
    this.content = stored;
  }

  /** Built at the first use, since another thread may do all the analysing. */
  private get stages(): Stages {
    if ("syntax" in this.content) this.content = loadStages(this.content);
    return this.content;
  }

  /** Tags up to `MAX_WORDS` words. `evidence` is added to the tagger's score of each word and tag. */
  tag(texts: readonly string[], evidence?: ArrayLike<number>): Pick<Analysis, "tags" | "lemmas"> {
    const { tagger } = this.stages;
    const words = texts.map((text) => this.word(text));
    const attributes = words.map((word) => word.attributes);
    layOut(attributes, tagger.cells);
    const codes = labelWords(tagger, texts.length, evidence);
    for (let k = 0; k < codes.length; k++) tagger.cells[k * WIDTH + TAG] = codes[k];
    return { tags: codes.map((code) => TAGS[code]), lemmas: words.map((word, k) => this.lemma(word, codes[k])) };
  }

  analyze(texts: readonly string[]): Analysis {
    const count = texts.length;
    if (count > MAX_WORDS) return this.analyzeInPieces(texts);
    const { tags, lemmas } = this.tag(texts);
    const { tagger, names, parser } = this.stages;
    const cells = tagger.cells.subarray(0, (count + 1) * WIDTH);
    const entities = names ? findNames(names, cells, count) : [];
    if (parser === undefined) return { tags, lemmas, ...simpleTree(tags, this.order), entities };
    const state = parse(parser.moves, cells, count);
    const relations = labelArcs(parser.labeler, parser.relations, state);
    return { tags, lemmas, heads: state.heads, relations, entities };
  }

  /** A line of many sentences is cut, after a full stop where there is one, and its pieces hang on the first. */
  private analyzeInPieces(texts: readonly string[]): Analysis {
    const pieces: (Analysis & { start: number })[] = [];
    for (let start = 0; start < texts.length; ) {
      const words = texts.slice(start, start + MAX_WORDS);
      const stop = start + MAX_WORDS < texts.length ? words.findLastIndex((word) => /^[.!?。।]$/.test(word)) : -1;
      const length = stop < 0 ? words.length : stop + 1;
      pieces.push({ ...this.analyze(words.slice(0, length)), start });
      start += length;
    }
    const root = pieces[0].heads.indexOf(-1);
    return {
      tags: pieces.flatMap(({ tags }) => tags),
      lemmas: pieces.flatMap(({ lemmas }) => lemmas),
      heads: pieces.flatMap(({ heads, start }) => heads.map((head) => (head >= 0 ? head + start : start ? root : -1))),
      relations: pieces.flatMap(({ relations, start }) =>
        relations.map((relation) => (relation === "root" && start > 0 ? "parataxis" : relation)),
      ),
      entities: pieces.flatMap(({ entities, start }) =>
        entities.map((entity) => ({ ...entity, start: entity.start + start, end: entity.end + start })),
      ),
    };
  }

  private word(text: string): Word {
    let word = this.words.get(text);
    if (word === undefined) {
      word = { text, attributes: describeWord(text, this.lexicon), tag: -1, lemma: text, others: undefined };
      if (this.words.size >= MAX_CACHED_WORDS) this.words.clear();
      if (text.length <= MAX_CACHED_LENGTH) this.words.set(text, word);
    }
    return word;
  }

  private lemma(word: Word, tag: number): string {
    if (word.tag === tag) return word.lemma;
    const { lexicon } = this;
    const { lemmatizer } = this.stages;
    if (word.tag >= 0) word.others = (word.others ?? new Map()).set(word.tag, word.lemma);
    word.tag = tag;
    word.lemma =
      word.others?.get(tag) ??
      (lemmatizer ? lemmatize(lemmatizer, word.text, tag, lexicon.locale) : lowerCase(word.text, lexicon.locale));
    return word.lemma;
  }
}
