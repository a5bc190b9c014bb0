/** What the aligner can use of a language. All of it is optional. */
export interface LanguageHints {
  /** Reduces a lower-case word so that its inflected forms meet. */
  readonly stem?: (word: string) => string;
  readonly functionWords?: ReadonlySet<string>;
}

/** Joiners, Indic nuktas, Arabic and Hebrew vowel points, and the dot that lower-casing leaves of Turkish İ. */
const OPTIONAL = /\u200c|\u200d|\u093c|\u09bc|\u0abc|[\u064b-\u0652]|[\u05b0-\u05bc]|(?<=i)\u0307/g;

/** A token as the aligner knows it: in lower case, without the differences that writers make at will. */
export function formOf(token: string): string {
  const lower = token.toLowerCase();
  if (!/[\u0300-\u2019]/.test(lower)) return lower;
  return lower.replace(OPTIONAL, "").replaceAll("’", "'").replaceAll("\u0901", "\u0902") || lower;
}

/** Scripts in which one character is a whole syllable or morpheme. */
export const isDense = (form: string): boolean =>
  form.charCodeAt(0) >= 0x3400 && /^[\p{sc=Han}\p{sc=Hangul}]/u.test(form);

export const VIEWS = 3;

/** A word from finest to coarsest. Rare inflected forms share what is learned about their beginnings. */
export function viewsOf(form: string, stem: string): string[] {
  return isDense(form) ? [form, form.slice(-1), form.slice(0, 1)] : [form, stem.slice(0, 5), stem.slice(0, 3)];
}
