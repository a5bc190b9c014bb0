import type { Dictionary } from "@codeswitch/aligner";
import { loadPairTokenizer } from "../align/input.js";
import type { Linker } from "../align/linker.js";
import type { PairAnalyzer } from "../analyze/pair.js";
import { type Habits, withLoans } from "../habits/model.js";
import type { JoinLanguages } from "../join/join.js";
import type { LanguagePair } from "../languages/language.js";
import { loadLanguage } from "../languages/load.js";
import type { Row } from "../read/row.js";
import { loadRomanizer } from "../romanize/romanizer.js";
import type { Range, TokenizedPair, TokenizedText } from "../sentence.js";
import { type Lexicon, loadLexicon } from "../spans/lexicon.js";
import { type Regression, shippedWeights, type Weights } from "../spans/regression.js";
import type { Rules } from "../spans/rules.js";
import { shieldOf } from "../spans/shield.js";
import { withSoundAlikes } from "../spans/sound-alikes.js";

/** How text comes in and goes out. A model serves any of these. */
export interface TextSettings {
  readonly tokenized: boolean;
  readonly romanize: boolean;
  /** The paths of the user's own analysis models. */
  readonly matrixModel?: string;
  readonly embeddedModel?: string;
}

/** Only the settings that can be posted to a worker. */
export function textSettingsOf({ tokenized, romanize, matrixModel, embeddedModel }: TextSettings): TextSettings {
  return { tokenized, romanize, matrixModel, embeddedModel };
}

/** The plain settings from which a kit is loaded, on any thread. */
export interface KitSettings extends TextSettings {
  readonly matrixLang: string;
  readonly embeddedLang: string;
  readonly rules: Rules;
  /** A dictionary takes the place of the embedded sentence. */
  readonly isMonolingual: boolean;
  readonly habits?: Habits;
}

/** The tools that need no fitting. */
export interface BaseKit extends Pick<KitSettings, "rules" | "isMonolingual" | "habits"> {
  readonly languages: JoinLanguages;
  readonly weights: Readonly<Record<Regression, Weights>>;
  readonly tokenize: (row: Row) => TokenizedPair;
  readonly shield: (sentence: TokenizedText) => Range[];
  readonly romanize?: (text: string) => string;
}

/** All that turns one row into records. */
export interface Kit extends BaseKit {
  readonly linker?: Linker;
  readonly lexicon: Lexicon;
  readonly analyzer: PairAnalyzer;
  /** With less evidence than this besides word order, two sentences are no translation of each other. */
  readonly minSupport: number;
}

export async function loadLanguages({
  matrixLang,
  embeddedLang,
}: Pick<KitSettings, "matrixLang" | "embeddedLang">): Promise<LanguagePair> {
  return { matrix: await loadLanguage(matrixLang), embedded: await loadLanguage(embeddedLang) };
}

async function romanizerFor({ matrix, embedded }: LanguagePair): Promise<(text: string) => string> {
  const [first, second] = await Promise.all([matrix, embedded].map(loadRomanizer));
  return (text) => second(first(text));
}

export async function loadBaseKit(settings: KitSettings): Promise<BaseKit> {
  const { tokenized, rules, isMonolingual, habits } = settings;
  const languages = await loadLanguages(settings);
  const tokenize = await loadPairTokenizer(languages, { tokenized });
  return {
    languages: { ...languages, tokenized },
    rules,
    isMonolingual,
    habits,
    weights: { confidence: shippedWeights("confidence"), risk: shippedWeights("risk") },
    tokenize(row) {
      const pair = tokenize(isMonolingual ? { ...row, embedded: "", english: undefined } : row);
      return pair.english && pair.english.tokens.length > rules.maxTokens ? { ...pair, english: undefined } : pair;
    },
    shield: shieldOf(rules.protect),
    romanize: settings.romanize ? await romanizerFor(languages) : undefined,
  };
}

export async function lexiconFor(
  { languages, isMonolingual, habits }: BaseKit,
  own: readonly Dictionary[],
): Promise<Lexicon> {
  const listed = await loadLexicon(languages, own, isMonolingual);
  if (!isMonolingual) return listed;
  const lexicon = await withSoundAlikes(listed, languages);
  return habits ? withLoans(lexicon, habits) : lexicon;
}
