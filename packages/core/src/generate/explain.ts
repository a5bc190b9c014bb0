import { parseOptions, UsageError } from "@codeswitch/base";
import type { SwitchKind } from "../join/grammar.js";
import type { Corpus } from "../read/corpus.js";
import type { Row } from "../read/row.js";
import type { AnalyzedPair, Sentence } from "../sentence.js";
import type { Candidate } from "../spans/candidate.js";
import { holds, overlap } from "../spans/range.js";
import { openGeneration, planGeneration } from "./generation.js";
import { switchesFor } from "./goals.js";
import { type ExplainOptions, explainSchema } from "./options.js";
import { type Prepared, prepare } from "./prepare.js";
import { type CodeSwitchedRecord, recordOf, round, type TextSpan, textSpan } from "./record.js";

export interface ExplainedWord {
  readonly text: string;
  readonly tag: string;
  /** The position of its head in the tree; -1 for the root. */
  readonly head: number;
  readonly relation: string;
  readonly entity?: string;
  /** Its likely links to the embedded sentence's tokens. */
  readonly links: readonly { readonly position: number; readonly text: string; readonly probability: number }[];
}

export interface ExplainedSpan {
  readonly matrix: TextSpan;
  readonly embedded?: TextSpan;
  /** What would stand in its place. */
  readonly text?: string;
  readonly kind?: SwitchKind;
  readonly confidence?: number;
  /** For each variant: `taken`, or the reason why not. */
  readonly verdicts: readonly string[];
}

export interface Explanation {
  /** One for each variant, the same as `generateCodeSwitched` gives for this line. */
  readonly records: readonly CodeSwitchedRecord[];
  /** The matrix sentence. Empty if the pair could not be aligned. */
  readonly words: readonly ExplainedWord[];
  /** Every span that was considered, in text order. */
  readonly spans: readonly ExplainedSpan[];
}

const SHOWN_LINK = 0.1;

function wordsOf({ matrix, embedded, links }: AnalyzedPair): ExplainedWord[] {
  const linksOf = (i: number) =>
    embedded.tokens
      .map(({ text }, position) => ({
        position,
        text,
        probability: round(links.values[i * links.columns + position], 2),
      }))
      .filter(({ probability }) => probability >= SHOWN_LINK);
  const { tags, heads, relations, entities }: Sentence = matrix;
  return matrix.tokens.map(({ text }, i) => ({
    text,
    tag: tags[i],
    head: heads[i],
    relation: relations[i],
    entity: entities.find((entity) => holds(entity, i))?.type,
    links: linksOf(i),
  }));
}

function verdictOn(candidate: Candidate, chosen: readonly Candidate[]): string {
  if (chosen.includes(candidate)) return "taken";
  return chosen.some(({ matrix }) => overlap(matrix, candidate.matrix)) ? "overlaps-taken" : "not-needed";
}

function spansOf({ pair, candidates, refusals }: Prepared, choices: readonly Candidate[][]): ExplainedSpan[] {
  const considered = [
    ...candidates.map((site) => ({
      span: site.matrix,
      site,
      verdicts: choices.map((chosen) => verdictOn(site, chosen)),
    })),
    ...refusals.map(({ span, site, reason }) => ({ span, site, verdicts: choices.map(() => reason) })),
  ];
  return considered
    .sort((a, b) => a.span.start - b.span.start || a.span.end - b.span.end)
    .map(({ span, site, verdicts }) => ({
      matrix: textSpan(pair.matrix, span),
      ...(site && {
        embedded: textSpan("sentence" in site.embedded ? site.embedded.sentence : pair.embedded, site.embedded),
        ...("text" in site && { text: site.text }),
        kind: site.kind,
        confidence: round(site.confidence, 3),
      }),
      verdicts,
    }));
}

async function rowAt(corpus: Corpus, line: number): Promise<Row> {
  let count = 0;
  for await (const rows of corpus.batches()) {
    if (line <= count + rows.length) return rows[line - count - 1];
    count += rows.length;
  }
  throw new UsageError(`The input has ${count} pairs, so option "line" cannot be ${line}.`);
}

/** Shows how one pair of a corpus is switched: its links, its tree, and why each span was taken or refused. */
export async function explainCodeSwitched(options: ExplainOptions): Promise<Explanation> {
  const { line, ...settings } = parseOptions(explainSchema, options);
  const generation = await openGeneration({ ...settings, samples: 1, force: false });
  try {
    const row = await rowAt(generation.corpus, line);
    const { kit, plan } = await planGeneration(generation);
    const prepared = prepare(kit, row);
    const choices = plan.goals.map((goal) => switchesFor(prepared, goal, plan)[0]);
    return {
      records: plan.goals.map(({ variant }, g) => recordOf(kit, prepared, choices[g], { variant })),
      words: "links" in prepared.pair ? wordsOf(prepared.pair) : [],
      spans: spansOf(prepared, choices),
    };
  } finally {
    await generation.corpus.close();
  }
}
