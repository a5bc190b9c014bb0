/** How many lines needed each kind of repair. */
export interface Repairs {
  csvQuoting: number;
  invisibleCharacters: number;
  spaces: number;
  normalization: number;
}

export function noRepairs(): Repairs {
  return { csvQuoting: 0, invisibleCharacters: 0, spaces: 0, normalization: 0 };
}

/** Controls that are not spaces, soft hyphens, direction marks, invisible operators and byte order marks. */
const STRAY =
  "\\0-\\x08\\x0e-\\x1b\\x7f-\\x84\\x86-\\x9f\\xad\\u061c\\u200e\\u200f\\u202a-\\u202e\\u2060-\\u206f\\ufeff";
/** Every character but the plain space that some program splits words or lines at. */
const ODD_SPACE = "\\t-\\r\\x1c-\\x1f\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000";
/** Scripts that write no spaces between words, where a zero-width space marks the boundary. */
const UNSPACED = "[\\p{sc=Khmer}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Myanmar}\\p{sc=Tibetan}]";

const SUSPECT = new RegExp(`[${STRAY}${ODD_SPACE}\\u200b\\ud800-\\udfff]`);
const TERMINAL_COLOUR = "\\x1b\\[[\\d;]*m";
const STRAYS = new RegExp(`${TERMINAL_COLOUR}|[${STRAY}]`, "g");
const SPACES = new RegExp(`[ ${ODD_SPACE}]+`, "g");
const ZERO_WIDTH_SPACES = new RegExp(`(?<=${UNSPACED})(\\u200b)\\u200b*(?=${UNSPACED})|\\u200b+`, "gu");
const LONE_SURROGATE = /\p{Cs}/gu;
/** A space that has come between a letter and its accent. */
const LOOSE_ACCENT = / (?=\p{M})(?<=[\p{L}\p{M}] )/gu;
/** Where a token begins with a mark or a Hangul vowel or final, which would compose with the token before it. */
const LOOSE_START = /(?<=^| )(?=[\p{M}\u1161-\u11c2])(?!\p{VS})/gu;
/** NFC sorts a run of marks in quadratic time. No language stacks 30 (UAX #15, Stream-Safe Text Format). */
const MARK_FLOOD = /(\p{M}{30})\p{M}+/gu;

function withoutInvisibles(text: string): string {
  const visible = text.replace(STRAYS, "").replace(LONE_SURROGATE, "\ufffd");
  return visible.includes("\u200b") ? visible.replace(ZERO_WIDTH_SPACES, "$1") : visible;
}

function withPlainSpaces(text: string): string {
  return text.replace(SPACES, " ").trim();
}

/** A CSV writer wraps a line in quotes and doubles those inside. A quotation has no doubled ones. */
function withoutCsvQuoting(text: string): string {
  if (text[0] !== '"' || text.at(-1) !== '"') return text;
  const inner = text.slice(1, -1);
  if (!inner.includes('""') || inner.replaceAll('""', "").includes('"')) return text;
  return inner.replaceAll('""', '"').trim();
}

/** A line in NFC, with plain single spaces, no stray invisible characters and no leftover CSV quoting. */
export function cleanLine(line: string, tokenized = false, repairs: Repairs = noRepairs()): string {
  let text = line;
  const repair = (kind: keyof Repairs, repaired: string) => {
    if (repaired !== text) repairs[kind]++;
    text = repaired;
  };
  if (SUSPECT.test(text)) {
    if (tokenized) {
      // Only plain spaces part tokens here, so no token may split or vanish.
      const eachToken = (clean: (token: string) => string) => text.replace(/[^ ]+/g, (t) => clean(t) || "\ufffd");
      repair("invisibleCharacters", eachToken(withoutInvisibles));
      const unbroken = eachToken((token) => withPlainSpaces(token).replaceAll(" ", "\xa0"));
      repair("spaces", unbroken.replace(/ {2,}/g, " ").trim());
    } else {
      repair("invisibleCharacters", withoutInvisibles(text));
      repair("spaces", withPlainSpaces(text));
    }
  } else if (text[0] === " " || text.at(-1) === " " || text.includes("  ")) {
    repair("spaces", withPlainSpaces(text));
  }
  if (!tokenized || !(text.startsWith('" ') || text.endsWith(' "'))) repair("csvQuoting", withoutCsvQuoting(text));
  // Nothing below U+0300 composes or is replaced.
  if (/[\u0300-\uffff]/.test(text)) {
    const attached = tokenized ? text.replace(LOOSE_START, "\u200c") : text.replace(LOOSE_ACCENT, "");
    repair("normalization", (text.length > 2000 ? attached.replace(MARK_FLOOD, "$1") : attached).normalize("NFC"));
  }
  // V8 keeps a whole chunk of the file alive for as long as one slice of it lives. This makes the line its own string.
  return ` ${text}`.slice(1);
}
