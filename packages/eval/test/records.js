/** A record from a sentence whose embedded words are in capitals. */
export function recordOf(id, mixed, fields = {}) {
  const { matrixLang = "deu_Latn", embeddedLang = "tur_Latn" } = fields;
  const tokens = mixed.split(" ").filter(Boolean);
  const langs = tokens.map((token) => (token === token.toUpperCase() ? embeddedLang : matrixLang));
  const embedded = langs.filter((lang) => lang === embeddedLang).length;
  return {
    ...{ formatVersion: 1, id, variant: "v1", status: "mixed", matrixLang, embeddedLang, tokens, langs },
    ...{ text: mixed, matrix: `matrix ${id}`, embedded: `embedded ${id}`, reference: `reference ${id}`, switches: [] },
    cmi: (100 * Math.min(embedded, tokens.length - embedded)) / (tokens.length || 1),
    counts: { entity: 0, noun: embedded, adjective: 0, verb: 0, other: 0 },
    ...fields,
  };
}

export const jsonLines = (items) => items.map((item) => `${JSON.stringify(item)}\n`).join("");
