// Counts function words that are switched alone, and French or Italian elisions that are missed or left dangling.
// Usage: node tools/dist/bench/joins.js RECORDS.jsonl...
import { readLines } from "@codeswitch/base";
import { loadLanguage } from "@codeswitch/core/languages/load";
import { fold } from "@codeswitch/core/languages/words";
import { loadTokenizer } from "@codeswitch/core/tokenize/tokenizer";

interface Line {
  readonly matrixLang: string;
  readonly embeddedLang: string;
  readonly tokens: readonly string[];
  readonly langs: readonly string[];
  readonly switches: readonly Record<"matrix" | "embedded", { text: string }>[];
}

/** Words that must elide before a vowel, listed apart from the profiles so that a gap there shows here. */
const ELIDING = new Map([
  ["fra_Latn", /^(?:le|la|de|du|au|que|jusque|lorsque|puisque|ne|se|je|me|te)$/],
  ["ita_Latn", /^(?:il|lo|la|una|uno|(?:de|a|da|ne|su)(?:l|llo|lla))$/],
]);
const VOWEL = /^[aeiouàâéèêëîïìòôùûœ]/;

function elisionFaults({ matrixLang, embeddedLang, tokens, langs }: Line): string[] {
  const eliding = ELIDING.get(matrixLang);
  return tokens.flatMap((token, k) => {
    if (!eliding || langs[k] !== matrixLang || langs[k + 1] !== embeddedLang) return [];
    const [word, next] = [fold(token), fold(tokens[k + 1])];
    const wrong = VOWEL.test(next) ? eliding.test(word) : word.endsWith("'") && !next.startsWith("h");
    return wrong ? [`${token} ${tokens[k + 1]}`] : [];
  });
}

async function functionWordTest(code: string): Promise<(text: string) => boolean> {
  const language = await loadLanguage(code);
  const tokenize = await loadTokenizer(language);
  // An acronym such as US is no pronoun.
  return (text) =>
    !/^\p{Lu}{2,}$/u.test(text) &&
    tokenize(text).tokens.every((token) => language.functionWords?.has(fold(token.text)));
}

for (const path of process.argv.slice(2)) {
  const lines: Line[] = (await readLines(path)).map((line) => JSON.parse(line));
  const inMatrix = await functionWordTest(lines[0].matrixLang);
  const inEmbedded = await functionWordTest(lines[0].embeddedLang);
  const switches = lines.flatMap((line) => line.switches);
  const loneFunctionWords = switches
    .filter(({ matrix, embedded }) => inMatrix(matrix.text) || inEmbedded(embedded.text))
    .map(({ matrix, embedded }) => `${matrix.text} > ${embedded.text}`);
  console.log(
    JSON.stringify({ path, switches: switches.length, loneFunctionWords, elisions: lines.flatMap(elisionFaults) }),
  );
}
