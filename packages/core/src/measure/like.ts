import { InputError, inputName, UsageError } from "@codeswitch/base";
import { z } from "zod";
import { type MixedTextSettings, openMixedText } from "./inputs.js";
import { Mixing, mainLanguage, spansOf, sum } from "./metrics.js";

const CMI_STEP = 2.5;
/** Bin 0 is for unmixed sentences alone. Bin k is for a CMI near 2.5 k. */
export const CMI_BINS = 21;
/** Spans of 1 to 4 words, and longer ones. */
export const LENGTH_BINS = 5;

const shares = (length: number) => z.array(z.number().min(0).max(1)).length(length);

/** How a real corpus mixes. */
export const profileSchema = z.object({
  cmi: z.number(),
  iIndex: z.number(),
  /** The share of its sentences in each bin of CMI. */
  cmis: shares(CMI_BINS),
  /** The share of each length among the spans that are not in their sentence's main language. */
  lengths: shares(LENGTH_BINS),
});

export type MixingProfile = z.output<typeof profileSchema>;

export const cmiBin = (cmi: number): number =>
  cmi > 0 ? Math.max(1, Math.min(CMI_BINS - 1, Math.round(cmi / CMI_STEP))) : 0;

export const lengthBin = (length: number): number => Math.max(1, Math.min(LENGTH_BINS, length)) - 1;

/** Gathers a profile from sentences, real or generated. */
export class Profiler {
  readonly mixing = new Mixing();
  private readonly cmis = new Array<number>(CMI_BINS).fill(0);
  private readonly lengths = new Array<number>(LENGTH_BINS).fill(0);

  add(langs: readonly string[]): void {
    this.cmis[cmiBin(this.mixing.add({ langs }))]++;
    const spans = spansOf(langs);
    const main = mainLanguage(spans)?.lang;
    for (const { lang, length } of spans) if (lang !== main) this.lengths[lengthBin(length)]++;
  }

  profile(): MixingProfile {
    const { cmi, iIndex } = this.mixing.metrics();
    const sharesOf = (counts: readonly number[]) => counts.map((count) => count / (sum(counts) || 1));
    return { cmi, iIndex: iIndex ?? 0, cmis: sharesOf(this.cmis), lengths: sharesOf(this.lengths) };
  }
}

/** Reads any file that `measure` reads. `langs` are the languages of plain text; a tagged file may be in any two. */
export async function readProfile(
  file: string,
  langs: string[],
  { encoding, signal }: Pick<MixedTextSettings, "encoding" | "signal">,
): Promise<MixingProfile> {
  const { batches } = await openMixedText({ file, tokenized: false, encoding, signal }, langs).catch((cause) => {
    if (!(cause instanceof UsageError)) throw cause;
    throw new UsageError(
      `No shipped model tells ${langs.join(" from ")} in ${inputName(file)}. Tag its words first, with ` +
        'codeswitch measure --train … --sentences, and give the result to option "like".',
      { cause },
    );
  });
  const profiler = new Profiler();
  for await (const batch of batches) for (const sentence of batch) profiler.add(sentence.langs);
  if (profiler.mixing.metrics().mixedSentences > 0) return profiler.profile();
  throw new InputError(`${inputName(file)} has no sentence that mixes two languages. Give option "like" mixed text.`);
}
