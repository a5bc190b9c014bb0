import { ENGLISH, type Language } from "@codeswitch/core/languages/language";
import { functionWords } from "@codeswitch/core/languages/profiles/eng_Latn/words";
import { lettersOf } from "@codeswitch/core/read/script-check";
import type { ScoreSettings } from "./options.js";
import { METRIC_NAMES, type Scoring } from "./statistics.js";
import { rougeTokens, type TokenizerName } from "./tokens.js";

/** The scripts without spaces between words. Japanese text has Han characters too, so kana are looked for first. */
const UNSPACED = new Map<string, TokenizerName>([
  ["Hira", "char"],
  ["Jpan", "char"],
  ["Hans", "zh"],
  ["Hant", "zh"],
  ...["Thai", "Khmr", "Laoo", "Mymr", "Tibt"].map((script) => [script, "char"] as const),
]);
const ASIAN = ["Hira", "Jpan", "Hans", "Hant"];

/** Four in ten words of English prose are function words, and under one in ten of its neighbours' look like them. */
const ENGLISH_SHARE = 0.2;

function looksEnglish(sample: string): boolean {
  const words = rougeTokens(sample);
  const found = words.filter((word) => functionWords.has(word));
  // Hungarian "a" and Polish "i" and "to" are common enough to pass, but for the English ones beside them.
  const isVaried = words.length < 200 || found.filter((word) => word.length > 2).length > found.length / 4;
  return found.length >= ENGLISH_SHARE * words.length && found.length > 0 && isVaried;
}

function unspacedScriptOf(sample: string): string | undefined {
  const letters = sample.match(/\p{L}/gu)?.length ?? 0;
  return [...UNSPACED.keys()].find(
    (script) => script !== "Jpan" && (sample.match(lettersOf(script) as RegExp)?.length ?? 0) > letters / 5,
  );
}

/** Fills in the settings that depend on the language. Of bare text files, the defaults are sacreBLEU's. */
export function scoringFor(
  settings: ScoreSettings,
  target: Language | undefined,
  references: readonly string[],
): { scoring: Scoring; warnings: string[] } {
  const step = Math.ceil(references.length / 200);
  const sample = references.flatMap((line, k) => (k % step === 0 ? line.slice(0, 300) : [])).join(" ");
  const found = target?.script ?? unspacedScriptOf(sample) ?? "";
  const script = target || settings.records ? found : "";
  const terAsianSupport = settings.terAsianSupport ?? ASIAN.includes(script);
  const scoring: Scoring = {
    metrics: METRIC_NAMES.filter((name) => settings.metrics.includes(name)),
    tokenize: settings.tokenize ?? UNSPACED.get(script) ?? "13a",
    lowercase: settings.lowercase,
    terCaseSensitive: settings.terCaseSensitive,
    terNormalized: settings.terNormalized ?? terAsianSupport,
    terAsianSupport,
    stem: settings.stem ?? (target ? target.code === ENGLISH : looksEnglish(sample)),
  };
  const warnings: string[] = [];
  if (UNSPACED.has(found) && scoring.tokenize === "13a") {
    warnings.push(
      'The references have no spaces between words, so 13a makes tokens of whole clauses. Give option "targetLang".',
    );
  } else if (ASIAN.includes(found) && scoring.metrics.includes("ter") && !(terAsianSupport && scoring.terNormalized)) {
    warnings.push('TER takes whole clauses of these references for words. Give option "terAsianSupport".');
  }
  return { scoring, warnings };
}
