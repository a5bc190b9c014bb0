import { parseOptions } from "@codeswitch/base";
import { type Fitted, fitCorpus } from "@codeswitch/core/generate/fit";
import { openGeneration } from "@codeswitch/core/generate/generation";
import type { Kit } from "@codeswitch/core/generate/kit";
import { generateSchema } from "@codeswitch/core/generate/options";
import type { Prepared } from "@codeswitch/core/generate/prepare";
import type { Range, Side } from "@codeswitch/core/sentence";
import { GOLD_LANGUAGES, readGold } from "../gold.js";
import { judgeFor } from "./judge.js";

/** One file of human alignments, fitted with one of its two languages as the matrix. */
export interface Trial {
  readonly language: string;
  readonly englishSide: Side;
  readonly kit: Kit;
  readonly prepared: readonly Prepared[];
  /** Whether a row has people's links, and whether these confirm a switch. */
  readonly isGold: (id: number) => boolean;
  readonly isRight: (id: number, spans: Readonly<Record<Side, Range>>) => boolean;
}

/** Fits a corpus as `generate` would with these options. */
export async function fitWith(options: object): Promise<Fitted> {
  const settings = parseOptions(generateSchema, options);
  const generation = await openGeneration(settings);
  return fitCorpus(generation, settings).finally(generation.corpus.close);
}

async function trialOf(language: string, englishSide: Side): Promise<Trial> {
  const rows = await readGold(language);
  const otherSide = englishSide === "matrix" ? "embedded" : "matrix";
  const { kit, prepared } = await fitWith({
    [`${englishSide}Lang`]: "en",
    [`${otherSide}Lang`]: language,
    pairs: rows.map(({ english, other }) => ({ [englishSide]: english, [otherSide]: other })),
    tokenized: true,
  });
  const judge = judgeFor(rows, kit.languages[englishSide]);
  const isRight: Trial["isRight"] = (id, spans) => judge(rows[id - 1], spans[englishSide], spans[otherSide]);
  return { language, englishSide, kit, prepared, isGold: (id) => rows[id - 1].links.length > 0, isRight };
}

export async function loadTrials(): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const side of ["matrix", "embedded"] as const) {
    for (const language of GOLD_LANGUAGES) trials.push(await trialOf(language, side));
  }
  return trials;
}
