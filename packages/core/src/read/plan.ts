import { inputName, type ReadOptions, UsageError } from "@codeswitch/base";
import { identifyLanguage } from "../languages/codes.js";
import { ENGLISH, type LanguagePair } from "../languages/language.js";
import type { Side } from "../sentence.js";
import { type FloresSplit, locateSplit } from "./flores-files.js";
import { floresSources, hasRecords } from "./flores-source.js";
import type { CorpusOptions } from "./options.js";
import type { Role, Source } from "./row.js";
import { lineSource, memorySource } from "./sources.js";
import { tableSource } from "./table-source.js";

/** Which inputs make up a corpus, and how to open them. */
export interface Plan {
  readonly paths: readonly string[];
  /** What messages call the input of each text. */
  readonly names: Readonly<Record<Side, string> & Partial<Record<Role, string>>>;
  readonly open: (reading: (path: string) => ReadOptions) => Source[];
  /** Text to learn from but not to put out. */
  readonly context?: Plan;
}

export function planCorpus(options: CorpusOptions, languages: LanguagePair, monolingual: boolean): Plan {
  const { pairs, flores, matrixFile, embeddedFile, englishFile, referenceFile, referenceLang } = options;
  const sides = { matrix: languages.matrix.code, embedded: languages.embedded.code };
  const needsEnglish = !Object.values(sides).includes(ENGLISH);
  const reference = referenceLang === undefined ? undefined : identifyLanguage(referenceLang).code;
  const codes = {
    ...sides,
    english: needsEnglish && !englishFile ? ENGLISH : undefined,
    reference: referenceFile ? undefined : reference,
  };
  const files = Object.entries({
    matrix: matrixFile,
    embedded: embeddedFile,
    english: englishFile,
    reference: referenceFile,
  }).filter((entry): entry is [Role, string] => entry[1] !== undefined);

  let main: Plan;
  if (flores !== undefined) {
    const split = locateSplit(flores, options.split);
    const other = split.sibling();
    const hasContext = other !== undefined && Object.values(sides).every((code) => other.find(code));
    const context = hasContext ? planFlores(other, { ...codes, reference: undefined }, []) : undefined;
    main = { ...planFlores(split, codes, options.keep ?? []), context };
  } else if (typeof pairs === "string") {
    const name = inputName(pairs);
    main = {
      paths: [pairs],
      names: { matrix: name, embedded: name },
      open: (reading) => [tableSource(pairs, options, { codes, monolingual }, reading(pairs))],
    };
  } else {
    const needed: Role[] = ["matrix", ...(monolingual ? [] : ["embedded" as const])];
    if (codes.reference) needed.push("reference");
    main = {
      paths: [],
      names: { matrix: "The pairs", embedded: "The pairs" },
      open: () => (pairs ? [memorySource(pairs, needed, options)] : []),
    };
  }
  return {
    ...main,
    names: { ...main.names, ...Object.fromEntries(files.map(([role, path]) => [role, inputName(path)])) },
    paths: [...main.paths, ...files.map(([, path]) => path)],
    open: (reading) => [...main.open(reading), ...files.map(([role, path]) => lineSource(path, role, reading(path)))],
  };
}

function planFlores(
  split: FloresSplit,
  codes: Record<Side, string> & Partial<Record<Role, string>>,
  keep: readonly (string | number)[],
): Plan {
  const names = { matrix: split.require(codes.matrix), embedded: split.require(codes.embedded) };
  const texts = Object.entries({
    ...names,
    english: codes.english && split.find(codes.english),
    reference: codes.reference && split.require(codes.reference),
  }).filter((entry): entry is [Role, string] => entry[1] !== undefined);
  const metadata = hasRecords(names.matrix) ? undefined : split.metadata();
  if (keep.length > 0 && metadata === undefined && !hasRecords(names.matrix)) {
    throw new UsageError(
      `There is no metadata_${split.name}.tsv beside ${split.folder} for option "keep" to copy from.`,
    );
  }
  return {
    paths: [...texts.map(([, path]) => path), ...(metadata ? [metadata] : [])],
    names: { ...names, ...Object.fromEntries(texts) },
    open: (reading) => floresSources({ texts, metadata }, keep, reading),
  };
}
