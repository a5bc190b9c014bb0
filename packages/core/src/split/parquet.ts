import type { Append } from "@codeswitch/base";
import { ByteWriter, ParquetWriter } from "hyparquet-writer";
import type { SplitRecord } from "./offers.js";

type SchemaElement = ParquetWriter["schema"][number];

/** A column's type: a scalar, a list of one type, or a struct. */
type Shape = keyof typeof SCALARS | readonly [Shape] | { readonly [field: string]: Shape };

const SCALARS = {
  string: { type: "BYTE_ARRAY", converted_type: "UTF8" },
  integer: { type: "INT32" },
  float: { type: "DOUBLE" },
} as const;

const SPAN = { start: "integer", end: "integer", text: "string" } as const;

const COLUMNS = {
  formatVersion: "integer",
  id: "integer",
  variant: "string",
  status: "string",
  matrixLang: "string",
  embeddedLang: "string",
  matrix: "string",
  embedded: "string",
  text: "string",
  tokens: ["string"],
  langs: ["string"],
  switches: [{ kind: "string", matrix: SPAN, embedded: SPAN, text: "string", confidence: "float" }],
  cmi: "float",
  counts: { entity: "integer", noun: "integer", adjective: "integer", verb: "integer", other: "integer" },
  nounShare: "float",
  nounToVerb: "float",
  band: "string",
  level: "float",
  reference: "string",
  romanized: "string",
  // Kept columns may hold anything, and a column has one type, so they are written as JSON.
  meta: "string",
} as const satisfies Partial<Record<keyof SplitRecord, Shape>>;

type Column = keyof typeof COLUMNS;

/** Parquet's schema is its tree in preorder. A list has the three levels that the format prescribes. */
function elementsOf(name: string, shape: Shape): SchemaElement[] {
  const element = { name, repetition_type: "OPTIONAL" } as const;
  if (typeof shape === "string") return [{ ...element, ...SCALARS[shape] }];
  if (Array.isArray(shape)) {
    return [
      { ...element, converted_type: "LIST", num_children: 1 },
      { name: "list", repetition_type: "REPEATED", num_children: 1 },
      ...elementsOf("element", shape[0]),
    ];
  }
  const fields = Object.entries(shape);
  return [{ ...element, num_children: fields.length }, ...fields.flatMap(([field, inner]) => elementsOf(field, inner))];
}

/** As many records as are held before they are written, as one row group. */
const GROUP_ROWS = 5000;

/** Writes records as Parquet, a row group at a time. */
export class ParquetFile {
  private readonly bytes = new ByteWriter();
  private readonly columns: Column[];
  private readonly writer: ParquetWriter;
  private readonly waiting: SplitRecord[] = [];

  constructor(
    private readonly append: Append,
    fields: ReadonlySet<string>,
  ) {
    this.columns = (Object.keys(COLUMNS) as Column[]).filter((name) => fields.has(name));
    const elements = this.columns.flatMap((name) => elementsOf(name, COLUMNS[name]));
    const schema = [{ name: "schema", num_children: this.columns.length }, ...elements];
    this.writer = new ParquetWriter({ writer: this.bytes, schema, statistics: false });
  }

  async add(records: readonly SplitRecord[]): Promise<void> {
    for (const record of records) if (this.waiting.push(record) === GROUP_ROWS) await this.writeGroup();
  }

  async finish(): Promise<void> {
    await this.writeGroup();
    await this.writer.finish();
    await this.flush();
  }

  private async writeGroup(): Promise<void> {
    const records = this.waiting.splice(0);
    const columnData = this.columns.map((name) => ({
      name,
      data: records.map((record) => (name === "meta" ? JSON.stringify(record.meta) : record[name]) ?? null),
    }));
    await this.writer.write({ columnData, rowGroupSize: GROUP_ROWS });
    await this.flush();
  }

  private async flush(): Promise<void> {
    await this.append(this.bytes.getBytes());
    this.bytes.index = 0;
  }
}
