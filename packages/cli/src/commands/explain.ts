import type { Explanation } from "@codeswitch/core";
import type { CommandModule, InferredOptionTypes } from "yargs";
import {
  numberFlag,
  switchingFlags,
  switchingOptionsFrom,
  targetFlags,
  targetOptionsFrom,
} from "../switching-flags.js";
import { formatTable, writeStdout } from "../terminal.js";

const flags = {
  ...switchingFlags,
  ...targetFlags,
  line: numberFlag("The pair to explain, as in a record's id (default: 1)"),
  json: { type: "boolean", describe: "Print JSON instead of tables" },
} as const;

function tablesOf({ records, words, spans }: Explanation): string {
  const sentences = [
    ["matrix", records[0].matrix],
    ["embedded", records[0].embedded],
    ...records.map(({ variant, text, status, cmi }) => [variant, `${text}  [${status}, CMI ${cmi}]`]),
  ];
  const tree = words.map(({ text, tag, head, relation, entity, links }, k) => [
    k + 1,
    tag,
    entity ?? "",
    head + 1,
    relation,
    `${text}  ${links.map((link) => `→ ${link.text} ${link.probability.toFixed(2)}`).join("  ")}`,
  ]);
  // The text comes last in each row, because scripts differ in width.
  const verdicts = spans.map(({ matrix, embedded, text = embedded?.text, kind, confidence, verdicts }) => [
    ...verdicts,
    kind ?? "",
    confidence?.toFixed(2) ?? "",
    text ? `${matrix.text} → ${text}` : matrix.text,
  ]);
  const details = [
    [["Token", "Tag", "Name", "Head", "Relation", "Word and links"], ...tree],
    [[...records.map(({ variant }) => variant), "Kind", "Confidence", "Span"], ...verdicts],
  ];
  return [sentences, ...details.filter((rows) => rows.length > 1)].map(formatTable).join("\n\n");
}

export default {
  command: "explain",
  describe: "Show why the words of one line were or were not switched",
  builder: (yargs) =>
    yargs.options(flags).example("$0 explain --flores flores200 --matrix de --embedded tr --line 7", ""),
  async handler(argv) {
    const { explainCodeSwitched } = await import("@codeswitch/core/generate/api");
    const explanation = await explainCodeSwitched({
      ...switchingOptionsFrom(argv),
      ...targetOptionsFrom(argv),
      line: argv.line,
    });
    await writeStdout(`${argv.json ? JSON.stringify(explanation) : tablesOf(explanation)}\n`);
  },
} satisfies CommandModule<object, InferredOptionTypes<typeof flags>>;
