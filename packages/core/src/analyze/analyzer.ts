import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { assetPath, InputError, readStored } from "@codeswitch/base";
import type { Language } from "../languages/language.js";
import { fold } from "../languages/words.js";
import type { Analysis, Sentence } from "../sentence.js";
import { MAX_WORDS } from "./model/classifier.js";
import { ANALYSIS_MODEL } from "./model/format.js";
import { Model } from "./model/run.js";
import { type Evidence, projectEntities } from "./project/evidence.js";
import type { CorpusProfile } from "./project/profile.js";
import { ProjectedTagger } from "./project/tagger.js";
import { simpleTree } from "./project/tree.js";

export interface Analyzer {
  readonly language: Language;
  /** How a sentence is analysed without a translation: by a treebank's model, a projected tagger, or neither. */
  readonly origin: Exclude<Sentence["origin"], "given">;
  readonly engine: Model | ProjectedTagger;
  /** The file of a `Model`. */
  readonly path?: string;
}

export interface AnalyzerOptions {
  /** A file from `trainAnalyzer`, used instead of the shipped model. */
  readonly model?: string;
  readonly profile?: CorpusProfile;
}

const MAX_CACHED_MODELS = 16;
/** A sure link counts as much as this in a projected tagger's scores. */
const LINK_SCORE = 40;
const models = new Map<string, Promise<Model>>();

export function shippedModelPath(code: string): string {
  return assetPath("models", `${code.slice(0, 8)}.analysis`);
}

export function loadModel(path: string): Promise<Model> {
  const key = `${statSync(path, { throwIfNoEntry: false })?.mtimeMs} ${resolve(path)}`;
  let model = models.get(key);
  if (model === undefined) {
    model = readStored(ANALYSIS_MODEL, path).then((stored) => new Model(stored));
    if (models.size >= MAX_CACHED_MODELS) models.clear();
    models.set(key, model);
  }
  return model;
}

/** Loads a language's model, once per process. A language without one gets an analyser that needs none. */
export async function loadAnalyzer(language: Language, options: AnalyzerOptions = {}): Promise<Analyzer> {
  const path = options.model ?? shippedModelPath(language.code);
  if (options.model === undefined && !existsSync(path)) {
    return { language, origin: "frequency", engine: new ProjectedTagger(language, options.profile) };
  }
  const engine = await loadModel(path);
  if (engine.language.slice(0, 8) !== language.code.slice(0, 8)) {
    throw new InputError(`${path} is a model for ${engine.language}, not ${language.code}. Choose another model.`);
  }
  return { language, origin: engine.order ? "projection" : "model", engine, path };
}

/** Tags, lemmas, a tree and names for one sentence. Where there is no treebank's model, `evidence` helps. */
export function analyze({ engine }: Analyzer, words: readonly string[], evidence?: Evidence): Analysis {
  const guide = evidence && { tree: evidence.analysis, counterparts: evidence.counterparts };
  if (engine instanceof Model) {
    if (evidence === undefined || engine.order === undefined || words.length > MAX_WORDS) return engine.analyze(words);
    const scores = new Int32Array(evidence.shares.length);
    for (let k = 0; k < scores.length; k++) scores[k] = LINK_SCORE * evidence.shares[k];
    const { tags, lemmas } = engine.tag(words, scores);
    return { tags, lemmas, ...simpleTree(tags, engine.order, guide), entities: projectEntities(evidence, tags) };
  }
  const tags = words.map((word, k) => engine.tag(word, k, evidence));
  const entities = evidence ? projectEntities(evidence, tags) : [];
  return { tags, lemmas: words.map(fold), ...simpleTree(tags, engine.profile?.order, guide), entities };
}
