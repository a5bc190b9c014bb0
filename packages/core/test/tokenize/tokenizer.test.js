import fc from "fast-check";
import { loadLanguage } from "../../dist/languages/load.js";
import { loadTokenizer } from "../../dist/tokenize/tokenizer.js";

async function words(code, text, options) {
  const tokenize = await loadTokenizer(await loadLanguage(code), options);
  return tokenize(text).tokens.map((token) => token.text);
}

test.each([
  ["en", "She doesn't like Tom's well-known cat.", "She does n't like Tom 's well-known cat ."],
  ["en", "They’re paying $3,500.25 at 10:30...", "They ’re paying $ 3,500.25 at 10:30 ..."],
  ["en", "Dr. J. Rao left the U.S. for vitamin C.", "Dr. J. Rao left the U.S. for vitamin C ."],
  [
    "en",
    "See (https://example.org/it's?a=1), or ann@example.org.",
    "See ( https://example.org/it's?a=1 ) , or ann@example.org .",
  ],
  ["en", "@ann_b loves #tea👩🏽‍🍳🇮🇳!", "@ann_b loves #tea 👩🏽‍🍳 🇮🇳 !"],
  ["fr", "Aujourd'hui, l’ami du roi dit qu'il part.", "Aujourd'hui , l’ ami du roi dit qu' il part ."],
  ["it", "Un'amica della zia parla dell'arte.", "Un' amica della zia parla dell' arte ."],
  ["de", "Er wohnt z.B. im Haus Nr. 4.", "Er wohnt z.B. im Haus Nr. 4 ."],
  ["tr", "Işık, 2020'de Ankara'da kaldı.", "Işık , 2020'de Ankara'da kaldı ."],
  ["zh", "医生在2020年买了iPhone。", "医生 在 2020 年 买 了 iPhone 。"],
  ["zh", "维斯洛姆德写了这篇文章", "维斯洛姆德 写 了 这篇 文章"],
  ["ja", "私はコーヒーを飲む。", "私 は コーヒー を 飲む 。"],
  ["th", "ฉันชอบแมว", "ฉัน ชอบ แมว"],
  ["km", "ខ្ញុំ\u200bទៅ", "ខ្ញុំ ទៅ"],
  ["hi", "लड़की स्कूल गई।", "लड़की स्कूल गई ।"],
  ["fa", "او می\u200cرود، نه؟", "او می\u200cرود ، نه ؟"],
  ["he", 'הוא גר בארה"ב.', 'הוא גר בארה"ב .'],
  ["bo", "བཀྲ་ཤིས་བདེ་ལེགས།", "བཀྲ་ ཤིས་ བདེ་ ལེགས །"],
  ["am", "ሰላም፡ነው።", "ሰላም ፡ ነው ።"],
])("%s: %s", async (code, text, expected) => {
  expect(await words(code, text)).toEqual(expected.split(" "));
});

test("tokenised text is parted at spaces only", async () => {
  expect(await words("fr", "l'ami, 医生买 .", { tokenized: true })).toEqual(["l'ami,", "医生买", "."]);
});

test.each(["en", "it", "zh", "th"])("%s tokens quote the text in order and lose nothing", async (code) => {
  const tokenize = await loadTokenizer(await loadLanguage(code));
  const visible = (text) => text.replace(/[\s\p{Cf}]/gu, "");
  const unit = fc.oneof(
    fc.constantFrom(..."alsJ1.,'’-@# 医生แมว\u200b\u200d\u0301"),
    fc.string({ unit: "binary", maxLength: 1 }),
  );
  const holds = (text) => {
    const { tokens } = tokenize(text);
    const quoted = tokens.every(
      (token, k) => token.text === text.slice(token.start, token.end) && token.start >= (tokens[k - 1]?.end ?? 0),
    );
    return quoted && visible(tokens.map((token) => token.text).join("")) === visible(text);
  };
  fc.assert(fc.property(fc.string({ unit, maxLength: 30, size: "max" }), holds), { seed: 1, numRuns: 300 });
});
