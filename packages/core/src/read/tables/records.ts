/** The way to a value in a record: `["text"]`, or `["translation", "en"]` in Hugging Face's layout. */
export type FieldPath = readonly string[];

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value);
}

/** The fields of some records, and the fields of the objects in them, in the order in which they first appear. */
export function fieldPaths(records: readonly object[]): FieldPath[] {
  const paths = new Map<string, FieldPath>();
  for (const [key, value] of records.flatMap((record) => Object.entries(record))) {
    paths.set(key, [key]);
    if (isRecord(value)) for (const inner of Object.keys(value)) paths.set(`${key}.${inner}`, [key, inner]);
  }
  return [...paths.values()];
}

export function fieldAt(record: unknown, path: FieldPath): unknown {
  let value = record;
  for (const key of path) {
    if (value === null) return null;
    value = typeof value === "object" && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
  }
  return value;
}
