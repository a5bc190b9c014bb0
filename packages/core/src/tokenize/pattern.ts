/** Letters of the scripts that put no space between words, which a segmenter has to part. */
const UNSPACED = String.raw`[[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Khmer}\p{sc=Lao}\p{sc=Myanmar}ーｰﾞﾟ]&&[\p{L}\p{M}\p{Nl}]]`;
const LETTER = String.raw`[[\p{L}\p{M}\p{N}]--${UNSPACED}]`;
const JOINER = String.raw`[\u200c\u200d\u00ad]`;

/** What holds two runs of letters together as one word. */
const CONNECTOR = [
  String.raw`[\-‐‑'’‘_&·՛՜՞]`,
  String.raw`(?<=\p{Nd})[.,:٫٬](?=\p{Nd})`,
  String.raw`\.(?=(?:com|org|net|edu|gov|io|co|uk)\b)`,
  String.raw`(?<=\p{sc=Hebrew})["״׳](?=\p{sc=Hebrew})`,
].join("|");

const WORD = `${LETTER}+(?:(?:${CONNECTOR})${LETTER}+|${JOINER}+${LETTER}*)*`;
const PICTURE = String.raw`\p{Extended_Pictographic}[\p{Emoji_Modifier}\ufe0f\u{e0020}-\u{e007f}]*`;

const TOKENS = [
  // Most tokens of most texts, tried first for speed.
  "[A-Za-z]+(?= )",
  // The segmenter's time grows with the square of a run's length.
  String.raw`(${UNSPACED}[${UNSPACED}\p{M}${JOINER}]{0,499})`,
  String.raw`(?:https?://|www\.)[[!-~${LETTER}]--[<>"]]*[${LETTER}\/=#_\-]`,
  String.raw`\w[\w.+\-]{0,63}@[\w\-]{1,63}(?:\.[\w\-]{1,63})+`,
  `(?<!${LETTER})[@#][${LETTER}_][${LETTER}_${JOINER}]*`,
  // U.S., z.B., Ph.D., and with what hangs on them: non-U.S., U.S.-led, A.Ş.'nin.
  String.raw`(?:\p{LC}{2,6}-)?(?:\p{LC}{1,2}\.){2,8}(?:[\-'’]${WORD})?`,
  // A Tibetan syllable keeps the dot that closes it.
  `${WORD}[་༌]?`,
  String.raw`\p{Regional_Indicator}{2}|${PICTURE}(?:\u200d${PICTURE})*`,
  String.raw`\.{2,}|-{2,}`,
  String.raw`[^\s\p{Cf}]\p{M}*`,
];

/** Matches one token, or, in its only group, a run of unspaced script. */
export const TOKEN = new RegExp(TOKENS.join("|"), "gv");
