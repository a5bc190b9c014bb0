import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { readDictionary } from "@codeswitch/aligner/dictionary/read";
import { encodeStored, readStored } from "@codeswitch/base";
import { generateCodeSwitched, loadLanguage, measureMixing, renderReport } from "@codeswitch/core";
import { readConllu } from "@codeswitch/core/analyze/formats/conllu";
import { readIob } from "@codeswitch/core/analyze/formats/iob";
import { openCorpus } from "@codeswitch/core/read/corpus";
import { z } from "zod";

interface Target {
  readonly valid: string | Uint8Array;
  readonly parse: (path: string) => Promise<unknown>;
}

async function drain(items: AsyncIterable<unknown>): Promise<void> {
  for await (const _ of items);
}

async function readPairs(pairs: string): Promise<void> {
  await openCorpus({ pairs }, { matrix: await loadLanguage("en"), embedded: await loadLanguage("de") });
}

function readArticle(path: string): Promise<unknown> {
  // The index says: 64 × 26 = 1664 bytes from the start.
  writeFileSync(`${path}.index`, "house\tA\taA\n");
  writeFileSync(`${path}.dict`, Buffer.concat([readFileSync(path), Buffer.alloc(1664, "\n")]));
  return readDictionary(`${path}.index`);
}

/** The whole pipeline, with its tokenisers and word parsers, on the two lines of a file. */
function generating(matrixLang: string, embeddedLang: string, valid: string): [string, Target] {
  const parse = (path: string) => {
    const [matrix, embedded = ""] = readFileSync(path, "utf8").split("\n");
    return generateCodeSwitched({ matrixLang, embeddedLang, pairs: [{ matrix, embedded }], threads: 1 });
  };
  return [`generate-${matrixLang}-${embeddedLang}`, { valid, parse }];
}

const PAIR = { matrix: "The doctor sleeps .", embedded: "Der Arzt schläft ." };
const ONE_PAIR = { matrixLang: "en", embeddedLang: "de", pairs: [PAIR], tokenized: true, threads: 1 };
const RECORD = `${JSON.stringify((await generateCodeSwitched(ONE_PAIR)).records[0])}\n`;
const TSV = 'A title\nid\ten\tde\n1\t"Yes," he said.\tJa, sagte er.\n2\tThe cat.\tDie Katze.\n';
const STORED = { kind: "sample", version: 1, schema: z.array(z.string()) };
const CONLLU = [
  "# text = Ann's here",
  "1-2 Ann's _ _ _ _ _ _ _ _",
  "1 Ann Ann PROPN _ _ 3 nsubj _ NE=B-PER",
  "2 's be AUX _ _ 3 cop _ _",
  "3 here here ADV _ _ 0 root _ SpaceAfter=No\n\n",
];

export const TARGETS = new Map<string, Target>([
  ["pairs.tsv", { valid: TSV, parse: readPairs }],
  ["pairs.tsv.gz", { valid: gzipSync(TSV), parse: readPairs }],
  ["links.tsv", { valid: "a cat\teine Katze\t0-0 1p1\nthe dog\tder Hund\t\n", parse: readPairs }],
  ["pairs.csv", { valid: 'en,de\n"""Yes,"" he\nsaid.","Ja, sagte er."\nThe cat.,Die Katze.\n', parse: readPairs }],
  ["pairs.txt", { valid: "The cat. ||| Die Katze.\nThe dog. ||| Der Hund.\n", parse: readPairs }],
  ["pairs.jsonl", { valid: '{"id":1,"translation":{"en":"A \\"b\\"","de":"C d"}}\n'.repeat(2), parse: readPairs }],
  ["model", { valid: encodeStored(STORED, ["a", "b"]), parse: (path) => readStored(STORED, path) }],
  ["language", { valid: "cat_Latn_vale1252", parse: (path) => loadLanguage(readFileSync(path, "utf8")) }],
  ["words.tsv", { valid: "# words\nhouse\tHaus\t0.9\nold man\tGreis\t1\n", parse: readDictionary }],
  ["cedict", { valid: "貓 猫 [mao1] /cat (animal)/to hide; lurk/CL:隻|只[zhi1]/\n".repeat(2), parse: readDictionary }],
  ["dictd", { valid: "house /haus/ <n>\n1. Haus {n} (Bau), Heim\n2. etw. bergen\n", parse: readArticle }],
  [
    "conllu",
    {
      valid: CONLLU.map((line) => (line[0] === "#" ? line : line.replaceAll(" ", "\t"))).join("\n"),
      parse: (path) => drain(readConllu(path)),
    },
  ],
  ["iob", { valid: "Ann\tB-PER\nLee\tI-PER\nleft\tO\n\nRome\tB-LOC\n", parse: (path) => drain(readIob(path)) }],
  [
    "tagged",
    { valid: "I\ten\nvoy\tes\n.\tother\n\nya\tes\n", parse: (file) => measureMixing({ file, format: "tagged" }) },
  ],
  ["measure.jsonl", { valid: RECORD, parse: (file) => measureMixing({ file }) }],
  ["report.jsonl", { valid: RECORD, parse: (file) => renderReport({ files: [file] }) }],
  [
    "alignments",
    { valid: "0-0 1-1 2p2 3-3\n", parse: (alignments) => generateCodeSwitched({ ...ONE_PAIR, alignments }) },
  ],
  generating("en", "zh", "Dr. Lee's doctor bought a $5 house in Paris.\n李博士的医生在巴黎买了一所5美元的房子。"),
  generating("fr", "it", "L'ami du médecin a acheté l'hôtel.\nL'amico del medico ha comprato l'albergo."),
  generating("tr", "de", "Doktor Berlin'de evleri satın aldı.\nDer Arzt kaufte die Häuser in Berlin ein."),
  generating("ta", "en", "மருத்துவர் வீட்டை வாங்கினார்.\nThe doctor bought the house."),
  generating("hi", "en", "डॉक्टर ने पुराना घर खरीदा था।\nThe doctor had bought the old house."),
]);
