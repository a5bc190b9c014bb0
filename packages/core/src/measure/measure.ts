import { createRequire } from "node:module";
import { InputError, inputName, parseOptions, runOptions } from "@codeswitch/base";
import { z } from "zod";
import { mixedTextOptions, openMixedText } from "./inputs.js";
import { type Metrics, Mixing, mixingMetrics } from "./metrics.js";
import { type NgramCount, Ngrams } from "./ngrams.js";
import { byName } from "./records.js";

export interface SentenceMeasure extends Omit<Metrics, "sentences" | "mixedSentences" | "tokens"> {
  readonly tokens: readonly string[];
  readonly langs: readonly string[];
}

export interface Measurement extends Metrics {
  readonly ngrams: readonly NgramCount[];
  /** The same figures for each variant, band or level, where records have several. */
  readonly groups: readonly (Metrics & { readonly name: string })[];
  /** The settings that the figures depend on. Compare only figures with the same signature. */
  readonly signature: string;
  readonly warnings: readonly string[];
}

const measureSchema = z.strictObject({
  ...mixedTextOptions,
  /** Takes each sentence's own figures, a batch at a time, and is waited for. */
  onSentences: z.custom<(sentences: SentenceMeasure[]) => unknown>((value) => typeof value === "function").optional(),
  onProgress: runOptions.onProgress,
});

export type MeasureOptions = z.input<typeof measureSchema>;

const { version } = createRequire(import.meta.url)("../../package.json");

const MAX_LANGUAGES = 30;
export const MAX_GROUPS = 100;

function languageWarnings(found: readonly string[], langs?: readonly string[]): string[] {
  if (langs) return langs.filter((lang) => !found.includes(lang)).map((lang) => `No word is in ${lang}.`);
  if (found.length <= 2) return [];
  return [`${found.length} tags count as languages: ${found.join(", ")}. To count fewer, name them in option "langs".`];
}

/** Measures the mixing in a file of records, tagged words, CoNLL-U or plain text. It reads the file as a stream. */
export async function measureMixing(options: MeasureOptions): Promise<Measurement> {
  const settings = parseOptions(measureSchema, options);
  const { file, tokenized, onSentences, onProgress } = settings;
  const { format, source, langs, batches } = await openMixedText(settings);
  const whole = new Mixing();
  const ngrams = new Ngrams();
  const groups = new Map<string, Mixing>();
  let done = 0;
  for await (const batch of batches) {
    for (const sentence of batch) {
      whole.add(sentence);
      ngrams.add(sentence.tokens);
      if (sentence.group === undefined) continue;
      if (!groups.has(sentence.group)) groups.set(sentence.group, new Mixing());
      groups.get(sentence.group)?.add(sentence);
    }
    if (groups.size > MAX_GROUPS) {
      throw new InputError(`${inputName(file)} has over ${MAX_GROUPS} variants, bands or levels. Measure it in parts.`);
    }
    if (whole.languages > MAX_LANGUAGES) {
      throw new InputError(
        `${inputName(file)} has over ${MAX_LANGUAGES} different tags. Put the word first and its language second, ` +
          'or name the tags that are languages with option "langs".',
      );
    }
    await onSentences?.(
      batch.map((sentence) => {
        const { sentences: _, mixedSentences: __, ...figures } = mixingMetrics(sentence, langs?.length);
        return { ...figures, tokens: sentence.tokens, langs: sentence.langs };
      }),
    );
    done += batch.length;
    onProgress?.({ stage: "measuring", done });
  }
  if (done === 0) throw new InputError(`${inputName(file)} has no sentences.`);

  const metrics = whole.metrics(langs?.length);
  const found = Object.keys(metrics.words);
  const tokens = format !== "text" ? "given" : tokenized ? "spaces" : "codeswitch";
  const parts = { format, langs: (langs ?? found.toSorted()).join("+"), tags: source, tok: tokens, version };
  const names = groups.size > 1 ? [...groups.keys()].sort(byName) : [];
  return {
    ...metrics,
    ngrams: ngrams.counts(),
    groups: names.map((name) => ({ name, ...(groups.get(name) as Mixing).metrics(langs?.length) })),
    signature: Object.entries(parts)
      .map((part) => part.join(":"))
      .join("|"),
    warnings: languageWarnings(found, langs),
  };
}
