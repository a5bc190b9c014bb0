import { dependents, wordAt } from "../../../join/spans.js";
import { loadLexicon } from "../../morphology/lexicon.js";
import {
  type Carrier,
  fitNumber,
  isAttribute,
  isPlural,
  type Morphology,
  tagOf,
  withSuffix,
} from "../../morphology/morphology.js";
import { nameBias } from "../../morphology/names.js";
import type { Reading } from "../../morphology/reading.js";
import { toLetters, toSounds } from "./letters.js";
import { PLURAL, parse, spell, withoutSandhi } from "./nouns.js";
import { BECOME, conjugate, DO, readVerb, type VerbEnding } from "./verbs.js";
import { functionWords } from "./words.js";

const lexicon = await loadLexicon("tam_Taml", parse);

/** A stem with this many forms in the corpus takes case endings, which no verb form does. */
const FORMS_OF_A_NOUN = 3;
/** What an adjective may end in: the suffixes that make one of a noun, and those of a predicate. */
const ADJECTIVAL = /^(?:ஆன|ஆக|ஆவார்|என்பது)/;

/** Suffixes of nouns that verb forms may end in too. */
const LIKE_A_VERB = new Set(["உம்", "க்கும்", "ஓ", "ஏ"]);

const CASE = /^(?:ஐ|இல்$|ஆல்|க்கு$|உடன்|இடம|இலிருந்து)/;

/** The word without sandhi. Writers also leave it where no stop follows, which shows if a known case precedes it. */
function plain({ word, span, at }: Carrier): string {
  const bare = withoutSandhi(word);
  const reading = bare === word ? undefined : lexicon.read(bare);
  const isCased = reading !== undefined && reading.suffixes.length > 0 && lexicon.forms(reading) >= FORMS_OF_A_NOUN;
  return isCased ? bare : withoutSandhi(word, wordAt(span.sentence, at + 1));
}

function readNoun(carrier: Carrier, plural?: boolean): Reading {
  const byName = nameBias(carrier, toLetters);
  const word = plain(carrier);
  const adjective = tagOf(carrier.other) === "ADJ";
  const reading = lexicon.read(word, (candidate) => {
    // "Without" and "with" are part of an adjective: ஆபத்தற்ற, "harmless".
    if (adjective && /^(?:அற்ற|உள்ள|இன்றி|இல்லாமல்)$/.test(candidate.suffixes[0] ?? "")) return 0;
    // A foreign word may end in the vowel that is otherwise a clitic.
    if (/^[ஏஓ]$/.test(candidate.suffixes.join()) && lexicon.forms(candidate) < FORMS_OF_A_NOUN) return 0.001;
    return byName(candidate) * (plural && candidate.suffixes[0] === PLURAL ? 10 : 1);
  });
  return reading ?? { stem: toSounds(word), suffixes: [] };
}

function isKnownNoun(word: string): boolean {
  const reading = lexicon.read(word);
  const attribute = { stem: `${toSounds(word)}ம`, suffixes: [] };
  return [reading, attribute].some((noun) => noun !== undefined && lexicon.forms(noun) >= FORMS_OF_A_NOUN);
}

function verbEnding(carrier: Carrier): VerbEnding | undefined {
  const word = plain(carrier);
  const verb = readVerb(word);
  if (verb === undefined) return undefined;
  const reading = lexicon.read(word);
  const inflected = reading?.suffixes.some((suffix) => !LIKE_A_VERB.has(suffix)) === true;
  // நேரத்தால் ends as a conditional does, and உறுப்பினர் and ஜப்பான் as past verbs do.
  if (verb.ending.startsWith("ஆல")) return inflected && /[அஆ]$/.test(verb.root) ? undefined : verb;
  if (/^(?:அர|ஆன)$/.test(verb.ending) && tagOf(carrier.other) !== "VERB") return undefined;
  if (verb.sure) return verb;
  const marked = verb.ending === "உம" || /(?:கக|தத|நத)உ?$/.test(toSounds(word));
  return inflected || (!marked && isKnownNoun(word)) ? undefined : verb;
}

/** A weak verb that happens to a thing, and has no object, is said with "become". */
function isInactive({ word, other }: Carrier, { ending }: VerbEnding): boolean {
  const ofThing = /(?:கிறது|கின்றன|ந்தது|ந்தன|ந்துள்ளது|ந்துள்ளன|ன்றது|ட்டது|ியது|ின)்?$/.test(word) && !ending.startsWith("பப");
  const strong = /க்கி[றன]/.test(word);
  return ofThing && !strong && dependents(other.sentence, other.head, "obj", "ccomp", "xcomp").length === 0;
}

const startsVerb = (pattern: RegExp, word: string) => pattern.test(word) && readVerb(withoutSandhi(word)) !== undefined;

export const morphology: Morphology = {
  functionWords,
  particles: new Set(),
  adverbial: /^(?:முறையில்|வகையில்|ரீதியாக) /,
  detach: (word, next) => (next === "" ? word : withoutSandhi(word, next)),
  isLightVerb: (sentence, at) => startsVerb(/^(?:செய்(?!தி)|பண்ண|அடை[கயநவ]|ஆகி[றவ])/, wordAt(sentence, at)),
  isSupportVerb: (word) => startsVerb(/^(?:அளி|கொடு|எடு|பெறு|பெற்|நடத்த|மேற்கொ|காண|கண்ட[னா]|வை[கதப])/, word),

  isVerb(carrier) {
    const verb = verbEnding(carrier);
    if (!verb?.sure) return false;
    if (tagOf(carrier.other) === "VERB") return true;
    // A relative participle does an adjective's work, and செய்பவர் ("one who does") a noun's.
    return !(tagOf(carrier.other) === "ADJ" ? /அ$|உம$|^அதஉ$|^அவஐ$/ : /^அவஅர/).test(verb.ending);
  },

  lightVerbFor(carrier) {
    const verb = verbEnding(carrier);
    if (verb === undefined) return undefined;
    // படு and அடை make of a noun something that happens: மட்டுப்பட்டது, "was limited".
    const suffered = /..(?:பஅ(?:டஉ?)?|அடஐ)$/.test(verb.root) && verb.stem !== "infinitive";
    return conjugate(suffered || isInactive(carrier, verb) ? BECOME : DO, verb);
  },

  hasCase: (carrier) => readNoun(carrier).suffixes.some((suffix) => CASE.test(suffix)),

  inflect(carrier, loan, { functionWords, grammar }) {
    const { sentence, start, end } = carrier.other;
    // The loan's "and" does the work of -உம் on each noun.
    const joined = sentence.tags.slice(start, end).includes("CCONJ");
    const all = readNoun(carrier, isPlural(loan)).suffixes.filter((suffix) => !joined || suffix !== "உம்");
    const word = wordAt(carrier.other.sentence, carrier.other.head);
    // Words such as "most" and "other" stand right before their noun.
    const determines = functionWords?.has(word) || grammar?.degreeWords?.has(word);
    const kept = isAttribute(carrier.other) ? all.filter((suffix) => suffix === "ஆன" && !determines) : all;
    const { pieces, suffixes } = fitNumber(carrier, loan, kept, kept[0] === PLURAL);
    const ending = spell(suffixes);
    return withSuffix(pieces, ending && `-${ending}`);
  },

  shed(carrier, wanted) {
    const word = plain(carrier);
    const { stem, suffixes } = readNoun(carrier, wanted.plural);
    if (tagOf(carrier.other) === "ADJ")
      return ADJECTIVAL.test(suffixes[0] ?? "") ? word.replace(/ா[னக][^ா]*$|ானதாக$/, "ான") : word;
    if (suffixes[0] === PLURAL) return `${word.slice(0, word.lastIndexOf("கள"))}கள்`;
    // A noun loses its final ம் before another noun: நகர மக்கள்.
    const restored = { stem: `${stem}ம`, suffixes };
    return toLetters(stem.endsWith("அ") && lexicon.forms(restored) > 0 ? restored.stem : stem);
  },

  lendVerb(carrier, wanted) {
    const verb = verbEnding(carrier);
    if (verb === undefined || /வஇலலஐ|மஆடட|^ஆ[தமவ]|[டய]ஆத/.test(verb.ending)) return undefined;
    // A modal stays behind with its ending, as the matrix has its own.
    const modal = wanted.verb?.[0] === "infinitive" && verb.stem === "infinitive" && !verb.ending.startsWith("பப");
    if (modal) return toLetters(`${verb.root}அ`);
    return plain(carrier)
      .replace(/(?<=[பவ])த(?:ை|ற்கு|ற்காக|ற்கான|ன்|ில்|ால்|ாக)$/, "து")
      .replace(/(?<=[தடறய])த(?:ை|ற்கு|ற்காக|ற்கான|ன்|ில்|ால்|ாக)$/, "து");
  },
};
