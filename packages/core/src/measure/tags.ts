import { UsageError } from "@codeswitch/base";
import { identifyLanguage } from "../languages/codes.js";
import { OTHER } from "./metrics.js";

/** What LinCE, the FIRE and ICON tasks and Universal Dependencies call tokens of no single language. */
const NO_LANGUAGE =
  /^(?:others?|o|_|x|univ|rest|ne|ne[-_].*|[bi]-.*|name|mix|mixed|amb|ambiguous|unk|unknown|und|undef|fw|acro|punct|num|q[a-t][a-z])$/;

const MAX_CACHED_TAGS = 1000;

/** The ISO 639-3 code that a tag stands for, or the tag itself. */
function languageOf(tag: string): string {
  try {
    return identifyLanguage(tag).code.slice(0, 3);
  } catch (error) {
    if (error instanceof UsageError) return tag;
    throw error;
  }
}

/**
 * Maps a file's tags to languages. With `langs`, a tag counts if it is one of them, another code for one of them, or
 * LinCE's `lang1` or `lang2` for the first or second. Without, every tag counts but the usual ones for other tokens.
 */
export function tagReader(langs?: readonly string[]): (tag: string) => string {
  const names = langs?.map((lang) => lang.toLowerCase()) ?? [];
  const codes = names.map(languageOf);
  const resolve = (tag: string): string => {
    const lower = tag.toLowerCase();
    if (!langs) return NO_LANGUAGE.test(lower) ? OTHER : /^[a-z]{3}_[A-Z]/.test(tag) ? tag : lower;
    if (names.includes(lower)) return langs[names.indexOf(lower)];
    if (NO_LANGUAGE.test(lower)) return OTHER;
    return langs[(/^lang[12]$/.test(lower) ? ["lang1", "lang2"] : codes).indexOf(languageOf(lower))] ?? OTHER;
  };
  const known = new Map<string, string>();
  return (tag) => {
    let lang = known.get(tag);
    if (lang === undefined) {
      lang = resolve(tag);
      if (known.size < MAX_CACHED_TAGS) known.set(tag, lang);
    }
    return lang;
  };
}
