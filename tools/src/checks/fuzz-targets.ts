import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { readDictionary } from "@codeswitch/aligner/dictionary/read";
import { encodeStored, readStored } from "@codeswitch/base";
import { generateCodeSwitched, loadLanguage, measureMixing, renderReport } from "@codeswitch/core";
import { readConllu } from "@codeswitch/core/analyze/formats/conllu";
import { readIob } from "@codeswitch/core/analyze/formats/iob";
import { openCorpus } from "@codeswitch/core/read/corpus";
import { buildPrompts, scoreTranslations } from "@codeswitch/eval/index";
import { Journal } from "@codeswitch/eval/translate/journal";
import { judge } from "@codeswitch/eval/translate/judge";
import { readRequests } from "@codeswitch/eval/translate/translate";
import { parquetWriteBuffer } from "hyparquet-writer";
import { z } from "zod";

interface Target {
  readonly valid: string | Uint8Array;
  /** The format holds offsets, so an edit that moves bytes is refused before it reaches much. */
  readonly hasOffsets?: boolean;
  readonly parse: (path: string) => Promise<unknown>;
}

async function drain(items: AsyncIterable<unknown>): Promise<void> {
  for await (const _ of items);
}

const LANGUAGES = { matrix: await loadLanguage("en"), embedded: await loadLanguage("de") };
const readPairs = (pairs: string) => openCorpus({ pairs }, LANGUAGES);

function readFloresPlus(path: string): Promise<unknown> {
  const flores = `${path}.folder`;
  mkdirSync(`${flores}/devtest`, { recursive: true });
  writeFileSync(`${flores}/devtest/eng_Latn.jsonl`, readFileSync(path));
  writeFileSync(`${flores}/devtest/deu_Latn.jsonl`, '{"id":0,"text":"Ja."}\n{"id":1,"text":"Nein."}\n');
  return openCorpus({ flores }, LANGUAGES);
}

function parquet(codec: "SNAPPY" | "UNCOMPRESSED"): Target {
  const column = (name: string, encoding: "PLAIN" | "RLE_DICTIONARY" | "DELTA_BYTE_ARRAY") => ({
    name,
    encoding,
    data: Array.from({ length: 24 }, (_, k) => (k % 7 === 3 ? null : `${name} ${k % 5}`)),
  });
  const columnData = [column("en", "PLAIN"), column("de", "RLE_DICTIONARY"), column("note", "DELTA_BYTE_ARRAY")];
  return {
    valid: new Uint8Array(parquetWriteBuffer({ columnData, codec, rowGroupSize: 16 })),
    hasOffsets: true,
    parse: readPairs,
  };
}

function readIndex(path: string): Promise<unknown> {
  writeFileSync(path.replace(/index$/, "dict"), "cat\nchat\ntea\nthé\n");
  return readDictionary(path);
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
const PROMPTING = { inputs: [JSON.parse(RECORD)], targetLang: "en" };
const [REQUEST] = await buildPrompts(PROMPTING);
const TSV = 'A title\nid\ten\tde\n1\t"Yes," he said.\tJa, sagte er.\n2\tThe cat.\tDie Katze.\n';
const STORED = { kind: "sample", version: 1, schema: z.array(z.string()) };
const CONLLU_LINES = [
  "# text = Ann's here",
  "1-2 Ann's _ _ _ _ _ _ _ _",
  "1 Ann Ann PROPN _ _ 3 nsubj _ NE=B-PER",
  "2 's be AUX _ _ 3 cop _ _",
  "3 here here ADV _ _ 0 root _ SpaceAfter=No\n\n",
];
const CONLLU = CONLLU_LINES.map((line) => (line[0] === "#" ? line : line.replaceAll(" ", "\t"))).join("\n");

export const TARGETS = new Map<string, Target>([
  ["pairs.tsv", { valid: TSV, parse: readPairs }],
  ["pairs.tsv.gz", { valid: gzipSync(TSV), parse: readPairs }],
  ["links.tsv", { valid: "a cat\teine Katze\t0-0 1p1\nthe dog\tder Hund\t\n", parse: readPairs }],
  ["pairs.csv", { valid: 'en,de\n"""Yes,"" he\nsaid.","Ja, sagte er."\nThe cat.,Die Katze.\n', parse: readPairs }],
  ["pairs.txt", { valid: "The cat. ||| Die Katze.\nThe dog. ||| Der Hund.\n", parse: readPairs }],
  ["pairs.jsonl", { valid: '{"id":1,"translation":{"en":"A \\"b\\"","de":"C d"}}\n'.repeat(2), parse: readPairs }],
  ["pairs.parquet", parquet("UNCOMPRESSED")],
  ["snappy.parquet", parquet("SNAPPY")],
  [
    "flores.jsonl",
    { valid: '{"id":1,"text":"No.","url":"a"}\n{"id":0,"text":"Yes.","url":"a"}\n', parse: readFloresPlus },
  ],
  ["model", { valid: encodeStored(STORED, ["a", "b"]), parse: (path) => readStored(STORED, path) }],
  ["language", { valid: "cat_Latn_vale1252", parse: (path) => loadLanguage(readFileSync(path, "utf8")) }],
  ["words.tsv", { valid: "# words\nhouse\tHaus\t0.9\nold man\tGreis\t1\n", parse: readDictionary }],
  ["cedict", { valid: "貓 猫 [mao1] /cat (animal)/to hide; lurk/CL:隻|只[zhi1]/\n".repeat(2), parse: readDictionary }],
  ["dictd", { valid: "house /haus/ <n>\n1. Haus {n} (Bau), Heim\n2. etw. bergen\n", parse: readArticle }],
  ["dictd.index", { valid: "00databaseinfo\tA\tA\ncat\tA\tJ\ntea\tJ\tJ\n", parse: readIndex }],
  ["conllu", { valid: CONLLU, parse: (path) => drain(readConllu(path)) }],
  ["iob", { valid: "Ann\tB-PER\nLee\tI-PER\nleft\tO\n\nRome\tB-LOC\n", parse: (path) => drain(readIob(path)) }],
  [
    "tagged",
    { valid: "I\ten\nvoy\tes\n.\tother\n\nya\tes\n", parse: (file) => measureMixing({ file, format: "tagged" }) },
  ],
  ["measure.conllu", { valid: CONLLU.replace("NE=B-PER", "Lang=en"), parse: (file) => measureMixing({ file }) }],
  [
    "measure.txt",
    { valid: "The 医生 saw @ann at https://x.org\n", parse: (file) => measureMixing({ file, langs: ["en", "zh"] }) },
  ],
  ["measure.jsonl", { valid: RECORD, parse: (file) => measureMixing({ file }) }],
  ["report.jsonl", { valid: RECORD, parse: (file) => renderReport({ files: [file] }) }],
  [
    "alignments",
    { valid: "0-0 1-1 2p2 3-3\n", parse: (alignments) => generateCodeSwitched({ ...ONE_PAIR, alignments }) },
  ],
  [
    "template",
    {
      valid: "Put {{ pair }} into {{plain}}.\n{{sentences}}\n",
      parse: (template) => buildPrompts({ ...PROMPTING, template }),
    },
  ],
  ["requests", { valid: `${JSON.stringify(REQUEST)}\n`, parse: (requests) => readRequests({ requests }) }],
  [
    "journal",
    {
      valid: '{"formatVersion":1,"key":"k","content":"A.","finish":"stop"}\n',
      parse: async (path) => new Journal(path),
    },
  ],
  [
    "answer",
    {
      valid: "<think>hm</think>\nHere it is:\n```\n1. Sorry, the doctor sleeps.\n```",
      parse: async (path) => judge({ content: readFileSync(path, "utf8"), finish: "stop" }, REQUEST),
    },
  ],
  [
    "hypothesis",
    {
      valid: "Dr. Lee's 医生 paid $3.50 &amp; left (1-2 days).\n",
      parse: (path) => scoreTranslations({ hypotheses: [path], references: [["Dr. Lee paid."]], threads: 1 }),
    },
  ],
  generating("en", "zh", "Dr. Lee's doctor bought a $5 house in Paris.\n李博士的医生在巴黎买了一所5美元的房子。"),
  generating("fr", "it", "L'ami du médecin a acheté l'hôtel.\nL'amico del medico ha comprato l'albergo."),
  generating("tr", "de", "Doktor Berlin'de evleri satın aldı.\nDer Arzt kaufte die Häuser in Berlin ein."),
  generating("ta", "en", "மருத்துவர் வீட்டை வாங்கினார்.\nThe doctor bought the house."),
  generating("hi", "en", "डॉक्टर ने पुराना घर खरीदा था।\nThe doctor had bought the old house."),
]);
