import type { GenerateOptions } from "@codeswitch/core";
import type { InferredOptionTypes, Options } from "yargs";
import { corpusFlags, corpusOptionsFrom, runFlags, runOptionsFrom, textFlag } from "./flags.js";

const SWITCHING = "What may switch:";
const LEARNING = "Links and word classes:";
const TARGETS = "How much to switch:";

export function numberFlag(describe: string, group?: string) {
  return { type: "number", requiresArg: true, describe, group } as const;
}

const listFlag = (describe: string, group: string) => ({ ...textFlag(describe, group), array: true }) as const;

/** What every command takes that finds switches in a corpus. */
export const switchingFlags = {
  matrix: { ...textFlag("Language of the sentence frame, such as en or deu_Latn", "Languages:"), demandOption: true },
  embedded: { ...textFlag("Language of the inserted words", "Languages:"), demandOption: true },
  ...corpusFlags,
  method: textFlag(
    "mlf (the default), ec, matrix-pos, embedded-pos, noun-phrases, long-phrase, random or dictionary",
    SWITCHING,
  ),
  classes: listFlag("Word classes that may switch: noun, adjective, verb, other", SWITCHING),
  entities: { type: "boolean", describe: "Switch names (turn off with --no-entities)", group: SWITCHING },
  protect: listFlag("Words and phrases that never switch", SWITCHING),
  "min-confidence": numberFlag("Confidence below which a switch is doubtful (default: 0.5)", SWITCHING),
  "max-tokens": numberFlag("Longer sentences are left unswitched (default: 250)", SWITCHING),
  dictionary: listFlag("Your own dictionaries: word lists, CC-CEDICT or FreeDict", LEARNING),
  train: listFlag("Files of more pairs, to learn links from but not to put out", LEARNING),
  alignments: textFlag("Links from another aligner: a line of i-j for each pair", LEARNING),
  "matrix-conllu": textFlag("Your own CoNLL-U analysis of the matrix sentences", LEARNING),
  "embedded-conllu": textFlag("The same for the embedded sentences", LEARNING),
  "matrix-model": textFlag("Model from codeswitch train, for the matrix language", LEARNING),
  "embedded-model": textFlag("The same for the embedded language", LEARNING),
  "switch-model": textFlag("Model from codeswitch learn, of where people switch", SWITCHING),
  model: textFlag("Saved model to apply instead of fitting one", LEARNING),
  seed: numberFlag("Another seed gives other switches (default: 0)", TARGETS),
  romanize: { type: "boolean", describe: "Also spell each sentence in Latin letters", group: "Output:" },
  ...runFlags,
} as const satisfies Record<string, Options>;

export const targetFlags = {
  variant: listFlag("v1 (standard, the default), v2 (fewer nouns) or v3 (heavier mixing)", TARGETS),
  cmi: numberFlag("Code-mixing index of the corpus, from 0 to 50", TARGETS),
  "noun-share": numberFlag("Nouns among the noun, adjective and verb switches, from 0 to 1", TARGETS),
  like: textFlag("Real code-switched text, whose CMI and span lengths are matched", TARGETS),
  preset: textFlag("paper: the targets of Table 1 in Huzaifah et al. (2024)", TARGETS),
} as const satisfies Record<string, Options>;

// The library checks the values that are cast here.
export function switchingOptionsFrom(argv: InferredOptionTypes<typeof switchingFlags>) {
  return {
    matrixLang: argv.matrix,
    embeddedLang: argv.embedded,
    ...corpusOptionsFrom(argv),
    method: argv.method as GenerateOptions["method"],
    classes: argv.classes as GenerateOptions["classes"],
    entities: argv.entities,
    protect: argv.protect,
    minConfidence: argv["min-confidence"],
    maxTokens: argv["max-tokens"],
    dictionaries: argv.dictionary,
    train: argv.train,
    alignments: argv.alignments,
    matrixConllu: argv["matrix-conllu"],
    embeddedConllu: argv["embedded-conllu"],
    matrixModel: argv["matrix-model"],
    embeddedModel: argv["embedded-model"],
    switchModel: argv["switch-model"],
    model: argv.model,
    seed: argv.seed,
    romanize: argv.romanize,
    ...runOptionsFrom(argv),
  };
}

export function targetOptionsFrom(argv: InferredOptionTypes<typeof targetFlags>) {
  const preset = argv.preset as GenerateOptions["preset"];
  return { variants: argv.variant, cmi: argv.cmi, nounShare: argv["noun-share"], like: argv.like, preset };
}
