// hyparquet believes every count in a page. A damaged one makes it loop for ever or fill the heap, and nothing can
// interrupt that, so the counts are checked first. Each function throws if its part is damaged.
import { ok } from "node:assert";
import { brotliDecompressSync, crc32, gunzipSync } from "node:zlib";
import type { ColumnMetaData, Compressors, SchemaElement } from "hyparquet";
import { parquetHeader } from "hyparquet/src/column.js";
import { decompressPage } from "hyparquet/src/datapage.js";
import { getMaxDefinitionLevel, getMaxRepetitionLevel, getSchemaPath } from "hyparquet/src/schema.js";
import { readVarInt } from "hyparquet/src/thrift.js";
import { decompressLz4Raw, compressors as portable } from "hyparquet-compressors";

export const compressors: Compressors = {
  ...portable,
  // Node's own decoders are faster, and notice damage.
  GZIP: (bytes) => gunzipSync(bytes),
  BROTLI: (bytes) => brotliDecompressSync(bytes),
  // The portable one fails on the empty dictionary of a column of nulls.
  LZ4_RAW: (bytes, size) => (size === 0 ? new Uint8Array() : decompressLz4Raw(bytes, size)),
};

/** Writers pad the last bit-packed run: the format to 8 values, DuckDB to 256. */
const MAX_PADDING = 1024;

const readerOf = (bytes: Uint8Array) => ({
  view: new DataView(bytes.buffer, bytes.byteOffset, bytes.length),
  offset: 0,
});

function upTo(limit: number, count: number): number {
  ok(Number.isInteger(count) && count >= 0 && count <= limit, "A count in a page is missing or out of range.");
  return count;
}

/** Levels and dictionary indexes are runs of `width` bits a value, each either repeated or bit-packed in eights. */
function checkRuns(bytes: Uint8Array, width: number, values: number): void {
  const reader = readerOf(bytes);
  for (let left = values; left > 0 && reader.offset < bytes.length; ) {
    const header = readVarInt(reader) >>> 0;
    const [count, isPacked] = [header >>> 1, header & 1];
    left -= upTo(left + MAX_PADDING, isPacked ? 8 * count : count);
    reader.offset += isPacked ? count * width : Math.ceil(width / 8);
  }
}

/** Checks the pages of one column in one row group. */
export function checkPages(chunk: Uint8Array, column: ColumnMetaData, schema: SchemaElement[]): void {
  const path = getSchemaPath(schema, column.path_in_schema);
  const levelWidths = [getMaxRepetitionLevel(path), getMaxDefinitionLevel(path)].map((max) => 32 - Math.clz32(max));
  const reader = readerOf(chunk);
  let left = Number(column.num_values);
  while (reader.offset < chunk.length - 1) {
    const header = parquetHeader(reader);
    const start = reader.offset;
    reader.offset += upTo(chunk.length - start, header.compressed_page_size);
    const stored = chunk.subarray(start, reader.offset);
    ok(header.crc === undefined || header.crc >>> 0 === crc32(stored), "A page's checksum is wrong.");
    const size = upTo(2 ** 31, header.uncompressed_page_size);
    if (header.type === "DICTIONARY_PAGE") {
      upTo(8 * size, Number(header.dictionary_page_header?.num_values));
      continue;
    }
    const second = header.type === "DATA_PAGE_V2" ? header.data_page_header_v2 : undefined;
    const page = second ?? header.data_page_header;
    ok(page, "A page has no header.");
    const values = upTo(left, page.num_values);
    left -= values;
    const present = values - (second ? upTo(values, second.num_nulls) : 0);

    // The levels come first. Version 1 packs them with the values, each after its length; version 2 leaves them unpacked.
    let rest = second ? stored : decompressPage(stored, size, column.codec, compressors);
    for (const [k, width] of levelWidths.entries()) {
      if (!second && width === 0) continue;
      const from = second ? 0 : 4;
      const length = second
        ? [second.repetition_levels_byte_length, second.definition_levels_byte_length][k]
        : readerOf(rest).view.getUint32(0, true);
      upTo(rest.length - from, length);
      // The decoder reads on past that length if values are missing.
      if (width > 0) checkRuns(rest.subarray(from), width, values);
      rest = rest.subarray(from + length);
    }
    if (present === 0 || !/DICTIONARY|RLE/.test(page.encoding)) continue;
    if (second && second.is_compressed !== false) {
      rest = decompressPage(rest, size - (stored.length - rest.length), column.codec, compressors);
    }
    if (column.type === "BOOLEAN") checkRuns(rest.subarray(4), 1, present);
    else if (rest.length > 0) checkRuns(rest.subarray(1), upTo(32, rest[0]), present);
  }
}
