/** What the aligner can use of a language. All of it is optional. */
export interface LanguageHints {
  /** Reduces a lower-case word so that its inflected forms meet. */
  readonly stem?: (word: string) => string;
  readonly functionWords?: ReadonlySet<string>;
}

/** A token as the aligner knows it: in lower case, with a straight apostrophe, without the dot that Turkish İ leaves. */
export function formOf(token: string): string {
  const lower = token.toLowerCase();
  return /’|\u0307/.test(lower) ? lower.replaceAll("’", "'").replaceAll("i\u0307", "i") : lower;
}

/** Scripts in which one character is a whole syllable or morpheme. */
export const isDense = (form: string): boolean => form >= "\u3400" && /^[\p{sc=Han}\p{sc=Hangul}]/u.test(form);

export const VIEWS = 3;

/** A word from finest to coarsest. Rare inflected forms share what is learned about their beginnings. */
export function viewsOf(form: string, stem: string): string[] {
  return isDense(form) ? [form, form.slice(-1), form.slice(0, 1)] : [form, stem.slice(0, 5), stem.slice(0, 3)];
}
