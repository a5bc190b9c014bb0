import { isNeutral } from "../measure/identify.js";
import type { SplitRecord } from "./offers.js";
import { SPLITS } from "./options.js";
import { ParquetFile } from "./parquet.js";
import type { Portion } from "./run.js";

/** LinCE's tags. A token with letters that is in neither language is a name. */
function conllOf({ tokens, langs, matrixLang, embeddedLang }: SplitRecord, position: number): string {
  let block = `# sent_enum = ${position}\n`;
  for (const [k, token] of tokens.entries()) {
    const tag =
      langs[k] === matrixLang ? "lang1" : langs[k] === embeddedLang ? "lang2" : isNeutral(token) ? "other" : "ne";
    block += `${token}\t${tag}\n`;
  }
  return `${block}\n`;
}

/** What each text file holds of a record, by the end of its name. */
const TEXTS: Readonly<Record<string, (record: SplitRecord, position: number) => string>> = {
  txt: ({ romanized, text }) => `${romanized ?? text}\n`,
  "matrix.txt": ({ matrix }) => `${matrix}\n`,
  "embedded.txt": ({ embedded }) => `${embedded}\n`,
  "reference.txt": ({ reference, matrix }) => `${reference ?? matrix}\n`,
  conll: conllOf,
};

export const FILE_NAMES = SPLITS.flatMap((split) =>
  ["jsonl", "parquet", ...Object.keys(TEXTS)].map((ending) => `${split}.${ending}`),
);

/** Writes the splits in every format. */
export class SplitFiles {
  private parquet?: ParquetFile[];
  private readonly written = { train: 0, validation: 0, test: 0 };

  constructor(private readonly append: (name: string, data: string | Uint8Array) => Promise<void>) {}

  async add({ split, records, jsonLines, fields }: Portion): Promise<void> {
    await this.append(`${split}.jsonl`, jsonLines);
    for (const [ending, textOf] of Object.entries(TEXTS)) {
      const lines = records.map((record, k) => textOf(record, this.written[split] + k + 1));
      await this.append(`${split}.${ending}`, lines.join(""));
    }
    this.written[split] += records.length;
    this.parquet ??= SPLITS.map((name) => new ParquetFile((bytes) => this.append(`${name}.parquet`, bytes), fields));
    await this.parquet[SPLITS.indexOf(split)].add(records);
  }

  async finish(): Promise<void> {
    for (const file of this.parquet ?? []) await file.finish();
  }
}
