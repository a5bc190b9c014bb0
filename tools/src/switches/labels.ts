import { readFile } from "node:fs/promises";
import { hashText } from "@codeswitch/base";
import type { Fitted } from "@codeswitch/core/generate/fit";
import { textSpan } from "@codeswitch/core/generate/record";
import { joinSite } from "@codeswitch/core/join/join";
import { isRefusal } from "@codeswitch/core/join/spans";
import { riskFeatures } from "@codeswitch/core/spans/candidate";
import type { Lexicon } from "@codeswitch/core/spans/lexicon";
import { readPair } from "@codeswitch/core/spans/reading";
import { withSenses } from "@codeswitch/core/spans/signs";
import { type Example, sitesOf } from "./regression.js";

export const LABELS = new URL("../../labels/", import.meta.url);

const FAULTS = new Map([
  ["good", 0],
  ["weak", 0.5],
  ["bad", 1],
]);
const NO_DICTIONARY: Lexicon = () => ({ senses: [], isExact: false });

async function readLabels(name: string): Promise<Map<string, number | undefined>> {
  const rows = (await readFile(new URL(`${name}.tsv`, LABELS), "utf8")).trim().split("\n").slice(1);
  return new Map(
    rows
      .map((row) => row.split("\t"))
      .map(([line, start, end, loan, verdict]) => [[line, start, end, loan].join(), FAULTS.get(verdict)]),
  );
}

/**
 * The labelled switches of a language pair that the rules still make. Each is also given as it would look without a
 * dictionary, which most languages lack.
 */
export async function labelledExamples(
  name: string,
  { kit, prepared }: Pick<Fitted, "kit" | "prepared">,
): Promise<Record<"listed" | "unlisted", Example[]>> {
  const labels = await readLabels(name);
  const examples = { listed: [] as Example[], unlisted: [] as Example[] };
  for (const { row, pair } of prepared) {
    if (!("links" in pair)) continue;
    const reading = readPair(pair, kit.languages);
    for (const site of sitesOf(kit, row, pair)) {
      const joined = joinSite(withSenses(site, kit.lexicon), kit.languages);
      if (isRefusal(joined)) continue;
      const { start, end } = textSpan(pair.matrix, joined.matrix);
      const truth = labels.get([row.id, start, end, hashText(joined.text).toString(36)].join());
      if (truth === undefined) continue;
      const seenWith = (lexicon: Lexicon): Example => ({
        features: riskFeatures(withSenses(site, lexicon), joined, { pair: reading, lexicon }),
        truth,
      });
      examples.listed.push(seenWith(kit.lexicon));
      examples.unlisted.push(seenWith(NO_DICTIONARY));
    }
  }
  return examples;
}
