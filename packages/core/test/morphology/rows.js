import { joinSite } from "../../dist/join/join.js";
import { splice } from "../../dist/join/splice.js";
import { loadLanguage } from "../../dist/languages/load.js";

const KINDS = { NOUN: "noun", PROPN: "entity", ADJ: "adjective", VERB: "verb" };

/**
 * Reads "the [old/ADJ doctors/NOUN/doctor]": words with their tag, lemma and relation where these matter, and the span
 * in brackets. The head, on which all other words hang, is the root or else the span's last content word.
 */
function span(line) {
  const written = line.normalize("NFC").split(" ");
  const start = written.findIndex((word) => word.startsWith("["));
  const end = written.findIndex((word) => word.endsWith("]")) + 1;
  const words = written.map((word) => word.replace(/[[\]]/g, "").split("/"));
  const root = words.findIndex(([, , , relation]) => relation === "root");
  const head = root >= 0 ? root : words.findLastIndex(([, tag], k) => k < end && (tag in KINDS || tag === "ADV"));
  let offset = 0;
  const tokens = words.map(([text]) => {
    offset += text.length + 1;
    return { text, start: offset - text.length - 1, end: offset - 1 };
  });
  const sentence = {
    text: tokens.map(({ text }) => text).join(" "),
    tokens,
    tags: words.map(([, tag]) => tag ?? "X"),
    lemmas: words.map(([text, , lemma]) => lemma || text.toLowerCase()),
    heads: words.map((_, k) => (k === head ? -1 : head)),
    relations: words.map(([, , , relation], k) => relation ?? (k === head ? "root" : "dep")),
    entities: [],
    origin: "given",
  };
  return { sentence, start, end, head };
}

/** Tests rows of a rule, a matrix sentence, an embedded one, and the mixed sentence or the reason for refusing it. */
export function testJoins(matrixCode, embeddedCode, rows) {
  test.each(rows)(`${matrixCode}-${embeddedCode}: %s`, async (_, matrixLine, embeddedLine, expected) => {
    const languages = { matrix: await loadLanguage(matrixCode), embedded: await loadLanguage(embeddedCode) };
    const [matrix, embedded] = [span(matrixLine), span(embeddedLine)];
    const kind = KINDS[matrix.sentence.tags[matrix.head]] ?? "other";
    const joined = joinSite({ kind, matrix, embedded }, languages);
    const pair = { matrix: matrix.sentence, embedded: embedded.sentence };
    expect(joined.refused ?? splice(pair, [joined], languages).text).toBe(expected.normalize("NFC"));
  });
}
