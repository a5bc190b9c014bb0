import { toLetters, toSounds } from "./letters.js";

/** The stems of a light verb to which endings attach. */
interface Stems {
  readonly infinitive: string;
  readonly adverbial: string;
  readonly present: string;
  readonly past: string;
  readonly participle: string;
  readonly future: string;
  readonly root: string;
}

const stems = (...forms: string[]): Stems => {
  const [infinitive, adverbial, present, past, participle, future, root] = forms.map(toSounds);
  return { infinitive, adverbial, present, past, participle, future, root };
};

export const DO = stems("பண்ண", "பண்ணி", "பண்ணு", "பண்ணின்", "பண்ணிய்", "பண்ணுவ்", "பண்ண்");
export const BECOME = stems("ஆக", "ஆகி", "ஆ", "ஆன்", "ஆன்", "ஆவ்", "ஆக்");

const PAST = "(?:த்த்|ந்த்|ட்ட்|ன்ற்|ற்ற்|ண்ட்|(?<=ய்|ழ்உ)த்)";
const PERSON = "ஆர்(?:கள்)?(?:ஆ|ஓ)?|ஆன்|ஆள்|ஏன்|ஓம்|ஈர்கள்(?:ஆ)?";
const NOMINAL = "அத்(?:உ|ஐ|ஆல்|ஆக|அற்க்|அன்|இல்|உடன்|உம்|ஓடு|ஏ).*|அவர்.*|அவை.*";
/** Roots that end as a past stem does, so that their infinitive looks like a participle. */
const LIKE_PAST =
  "படுத்த்|நடத்த்|றுத்த்|செலுத்த்|உயர்த்த்|உணர்த்த்|ருத்த்|ழுத்த்|காட்ட்|ஆற்ற்|ஏற்ற்|பின்பற்ற்|கைப்பற்ற்|அகற்ற்|தோன்ற்|ஓட்ட்|கட்ட்|ஊட்ட்|வெட்ட்|ஈட்ட்|சுற்ற்";

/**
 * Each pattern matches the end of a verb and captures the ending, which goes on the named stem of the light verb.
 * The first that matches counts. A sure ending is one that no noun or adjective has.
 */
const FORMS = (
  [
    ["அ(ப்பட்(?!உத்த்).*|ப்பெற்.*)", "infinitive", true],
    ["அ(லாம்|வில்லை.*|க்கூட்.+|வேண்ட்.+|முடிய்.+|முடிந்த்.+|வுள்ள்.+|விருக்க்.+|விருந்த்.+|மாட்ட்.+|த்தக்க்.+)", "infinitive", true],
    [`(?:${PAST}|இய்)(உள்ள்.*|இருக்க்.+|இருந்த்.+|இருப்ப்.+)`, "adverbial", true],
    [`(?:${PAST}உ|இ)(விட்.+|வருக்.+|வந்த்.+|க்?கொண்டிரு.+)`, "adverbial", true],
    ["(கிற்.+|கின்ற்.+|(?<=உ|க்)கையில்)", "present", true],
    [`(?:${PAST}|இன்|போன்)(${PERSON}|ஆல்(?:உம்)?)`, "past", true],
    [`(?:${PAST}அன்|இன்|போயின்)(அர்|அ)`, "past", true],
    [`(?:${PAST}|இய்|போன்)(${NOMINAL}|அபோது.*|அவுடன்|அபின்.*|அபிறகு)`, "participle", true],
    [`(?:ப்ப்|(?<=உ|இ|ஐ|ய்|ல்|ள்|ர்|ழ்|ஓ)வ்|(?<=ண்|ன்|ற்|ட்)ப்)(${PERSON}|${NOMINAL})`, "future", true],
    ["(?<!அ|ஆ)(உங்கள்|உமாறு|உம்போது.*|உம்படி|ஆது|ஆதீர்கள்|ஆமல்.*|ஆவிட்டால்.*|ஆதது|ஆததால்)", "root", true],
    ["அ(வும்|வோ|வே)", "infinitive", false],
    [`(?<=${LIKE_PAST})அ()`, "infinitive", false],
    [`(?:${PAST}|இய்|போன்)(அ)`, "participle", false],
    [`(?<!${LIKE_PAST})(?<=${PAST})உ()`, "adverbial", false],
    ["(உம்|ஆத)", "root", false],
    ["(?<!ஆன்|ஆக்)அ()", "infinitive", false],
    ["(?<=உருவாக்க்|க்க்|ங்க்|த்த்|ட்ட்|ற்ற்|ம்ப்|ஆட்|ஆற்|ஊற்|ஏற்|ஏட்|ஓட்|ஏச்|உத்|அவ்|ஆக்)இ()", "adverbial", false],
  ] as const
).map(([pattern, stem, sure]) => ({ pattern: new RegExp(`(?<=..)${toSounds(pattern)}$`), stem, sure }));

export interface VerbEnding {
  /** The word up to its tense marker, and its ending, both spelled sound by sound. */
  readonly root: string;
  readonly ending: string;
  readonly stem: keyof Stems;
  readonly sure: boolean;
}

export function readVerb(word: string): VerbEnding | undefined {
  const sounds = toSounds(word);
  for (const { pattern, stem, sure } of FORMS) {
    const match = pattern.exec(sounds);
    if (match) return { root: sounds.slice(0, match.index), ending: match[1], stem, sure };
  }
  return undefined;
}

export function conjugate(light: Stems, { stem, ending }: VerbEnding): string {
  const glide = stem === "adverbial" && /^[அ-ஔ]/.test(ending) ? "ய" : "";
  return toLetters(light[stem] + glide + ending);
}
