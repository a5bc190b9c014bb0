import type { Form, VerbForm } from "../../../join/grammar.js";
import { dependents } from "../../../join/spans.js";
import { type Carrier, tagOf } from "../../morphology/morphology.js";
import { wordSet } from "../../words.js";
import { conjugate, PROGRESSIVE } from "./harmony.js";
import { lexicon } from "./lexicon.js";
import { AORISTS, isNegative } from "./parse.js";

/** Verbs that look passive and are not. */
const ACTIVE_VERBS =
  wordSet(`bulun görün düşün katıl ayrıl yayıl kurtul sarıl dinlen taşın sevin savun dokun sığın geçin
  dayan yüklen başlan uzan alın takıl atıl çekil eğil dağıl yen inan kullan kazan öğren`);

/** Verbs that take no object, though what translates them often does. */
const INTRANSITIVE = wordSet("başla art azal dönüş değiş geliş bit oluş ol kal yüksel düş bulun korun kaynaklan çık");

/** The word as a verb, unless it is far likelier a noun. */
function readVerb(word: string, preference = 30) {
  const reading = lexicon.read(word, ({ verb }) => (verb ? preference : 1));
  return reading?.verb ? reading : undefined;
}

export const isFormOf = (stems: ReadonlySet<string>, word: string): boolean => stems.has(readVerb(word, 3)?.stem ?? "");

function isPassive(stem: string): boolean {
  const active = /^(.{2,})(?:[ıiuü]l|(?<=l)[ıiuü]n|(?<=[aeıiuü])n)$/.exec(stem)?.[1];
  if (active === undefined || ACTIVE_VERBS.has(stem)) return false;
  return lexicon.forms({ stem: active.replace(/ed$/, "et"), suffixes: [], verb: true }) > 0 || /[ıiuü]l$/.test(stem);
}

export function isVerb({ word, other }: Carrier): boolean {
  const reading = readVerb(word, tagOf(other) === "VERB" ? 1 : 0.1);
  if (reading === undefined || reading.suffixes[0] === "mA") return false;
  // Participles do an adjective's work.
  return (
    tagOf(other) !== "ADJ" || !["(y)An", "mIş", "DIK+(I)mIz"].some((end) => reading.suffixes.join("+").endsWith(end))
  );
}

export function lightVerbFor({ word }: Carrier, passive = false): string | undefined {
  const reading = readVerb(word);
  if (reading === undefined) return undefined;
  const stem =
    isPassive(reading.stem) || (passive && /[ln]$/.test(reading.stem) && !ACTIVE_VERBS.has(reading.stem))
      ? "edil"
      : "et";
  const aorist = (k: number) => (k === 0 && stem === "et" ? "(A)r" : "(I)r");
  return conjugate(
    stem,
    reading.suffixes.map((suffix, k) => (AORISTS.includes(suffix) ? aorist(k) : suffix)),
  );
}

/** The matrix verb's form. Some finite verbs are spelled like infinitives, but have no auxiliary or "to". */
function formWanted(
  { other: { sentence, head } }: Carrier,
  wanted: Form,
  suffixes: readonly string[],
): VerbForm | undefined {
  const form = wanted.verb?.[0];
  const governed =
    sentence.tags[head - 1] === "PART" || sentence.tags.includes("AUX") || sentence.relations[head] === "advcl";
  const nominal = suffixes[0] === "mA" || suffixes[0] === "mAK" || sentence.relations[head] === "xcomp";
  const modal = suffixes[0] === "(y)Abil" || suffixes[0] === "mAlI";
  return form === "infinitive" && !governed && !nominal && !modal ? "present" : form;
}

export function lendVerb(carrier: Carrier, wanted: Form): string | undefined {
  const { word } = carrier;
  const { stem, suffixes = [] } = readVerb(word) ?? {};
  if (stem === undefined || suffixes.some(isNegative)) return undefined;
  if (carrier.span.sentence.tags[carrier.at] === "ADJ" && lexicon.forms({ stem, suffixes, verb: true }) === 0)
    return undefined;
  // A verb in the other voice would give its subject the wrong role.
  const isWrongVoice = wanted.passive ? !/..[ln]$/.test(stem) : wanted.verb && /[ıiuü]l$/.test(stem) && isPassive(stem);
  const { sentence, head } = carrier.other;
  const lacksObject = INTRANSITIVE.has(stem) && dependents(sentence, head, "obj").length > 0;
  // What is needed is the subject of "gerekmek", and the object of its translations.
  if (isWrongVoice || lacksObject || stem === "gerek") return undefined;
  const form = formWanted(carrier, wanted, suffixes);
  if (form === "infinitive") return conjugate(stem, ["mAK"]);
  const isAttribute = sentence.relations[head] === "amod" && suffixes.join() === "(y)An";
  if (form === "participle") return isAttribute ? word : conjugate(stem, ["mIş"]);
  if (form === "gerund") return ["(y)An", "(y)ArAk"].includes(suffixes.join()) ? word : conjugate(stem, ["mA"]);
  if (/^\(y\)In(?:Iz)?$/.test(suffixes.join())) return word;
  if (wanted.personal) return undefined;
  // Except in a command, the loan is a third person without a mood, which the matrix says with words of its own.
  const tense = suffixes[0];
  if (AORISTS.includes(tense) && form !== "past") return conjugate(stem, [tense]);
  const past = form === undefined ? ["DI", "mIş", "DIK"].includes(tense) : form === "past" || tense === "DI";
  return conjugate(stem, [tense === "(y)AcAK" && form === undefined ? tense : past ? "DI" : PROGRESSIVE]);
}
