/** What the aligner can use of a language. All of it is optional. */
export interface LanguageHints {
  /** Reduces a lower-case word so that its inflected forms meet. */
  readonly stem?: (word: string) => string;
  readonly functionWords?: ReadonlySet<string>;
}

/** A token as the aligner knows it: in lower case, without the dot that Turkish İ leaves behind. */
export const formOf = (token: string): string => token.toLowerCase().replaceAll("i\u0307", "i");

/** Scripts in which one character is a whole syllable or morpheme. */
export const isDense = (form: string): boolean => /^[\p{sc=Han}\p{sc=Hangul}]/u.test(form);

export const VIEWS = 3;

/** A word from finest to coarsest. Rare inflected forms share what is learned about their stems and beginnings. */
export function viewsOf(form: string, { stem }: LanguageHints): string[] {
  if (isDense(form)) return [form, form.slice(-1), form.slice(0, 1)];
  const bare = stem?.(form) || form;
  return [form, bare.slice(0, 5), bare.slice(0, 3)];
}
