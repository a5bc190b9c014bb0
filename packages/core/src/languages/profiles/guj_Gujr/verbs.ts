import { conjugation } from "../../morphology/conjugation.js";
import { list } from "../../morphology/strip.js";
import { wordSet } from "../../words.js";

// Simple verbs are a closed class, and an irregular one is listed under each of its stems.

const ACTIVE =
  wordSet(`કહ કહે જણાવ બતાવ દર્શાવ જો જુ બનાવ રાખ માન જાણ સમજ સમજાવ વિચાર વાંચ લખ શીખ શીખવ સાંભળ પૂછ બોલ બોલાવ ખા પી
  આપ લે લ લીધ દે દ દીધ લાવ મેળવ મોકલ ખરીદ વેચ ખોલ શોધ છોડ પકડ માર જીત હરાવ રમ ચલાવ લગાવ લગાડ ઉઠાવ ઉપાડ મૂક મુક નાખ નાંખ કાઢ હટાવ વધાર
  ઘટાડ બચાવ રોક અટકાવ તોડ જોડ કાપ વહેંચ બાંધ પહેર ઇચ્છ ઈચ્છ માંગ માગ ભર ધો રાંધ બાળ ઉગાડ ઉડાવ પાડ ગણ ગણાવ માપ ફેંક ખેંચ ધકેલ દબાવ
  સ્પર્શ છુપાવ ફેલાવ ઉજવ અપનાવ ઓળખ ઓળખાવ પહોંચાડ ચૂકવ ચુકવ ચોર ગુમાવ સંભાળ સુધાર સૂચવ સુચવ ધરાવ વાપર સ્વીકાર નકાર સોંપ પીરસ તપાસ
  ચકાસ અજમાવ ટાળ જાળવ સાચવ ઉમેર ફેરવ બદલ વિકસાવ સ્થાપ સર્જ રચ યોજ નોંધ વર્ણવ અનુભવ અનુસર આકર્ષ આવર ઘેર ઢાંક ઉતાર વિતાવ ગોઠવ માણ
  દોર શોષ ખોદ કરાવ ખસેડ ઉકેલ ભજવ પાળ નિહાળ સમાવ ફટકાર ઉખેડ દાખવ દબ પચાવ વપર કહેવ લેવ જોવ`);

/** What happens to its subject, which "become" says. */
const INACTIVE = wordSet(
  `બન ખુલ ખૂલ વધ ઘટ પડ તૂટ ફેલ મળ લાગ દેખ બચ અટક બળ પીગળ ઓગળ ડૂબ મર છૂટ ઉગ ઊગ નીકળ ચમક ફાટ વિકસ ઉદ્ભવ વહ વહે ટક ખસ નમ`,
);

/** What its subject does, with no object: "do", except in the perfective, where "do" would need the ergative. */
const MOVING = wordSet(`રહ રહે આવ જ જા ચાલ પહોંચ ઉડ ઊડ દોડ ભાગ તર બેસ ફર ચઢ ચડ ઉતર ઊતર કૂદ લડ જીવ વસ પહોચ પ્રવેશ હાર ભૂલ`);

const GENDERS = list("ો ી ું ા ાં");
const agreeing = (active: string, inactive: string, ...endings: string[]) =>
  GENDERS.map((gender) => [active, inactive, ...endings].map((form) => form + gender).join(" ")).join("\n");

const read = conjugation(
  new Set([...ACTIVE, ...INACTIVE, ...MOVING]),
  `${agreeing("કરત", "થત", "ત")}
   ${agreeing("કરવ", "થવ", "વ")}
   ${agreeing("કરવાન", "થવાન", "વાન")}
   ${agreeing("કર્ય", "થય", "્ય", "ય")}
   ${agreeing("કરેલ", "થયેલ", "ેલ", "યેલ", "લ")}
   ${agreeing("કરનાર", "થનાર", "નાર")}
   ${agreeing("થત", "થત", "ાત")}
   ${agreeing("થય", "થય", "ાય")}
   ${agreeing("થયેલ", "થયેલ", "ાયેલ")}
   ${agreeing("થવ", "થવ", "ાવ")}
   કરે થાય ે ય એ ∅
   કરો થાઓ ો ઓ
   કરી થઈ ી ઈ ઇ
   કરીને થઈને ીને ઈને ઇને
   કરીએ થઈએ ીએ ઈએ
   કર્યું થયું ું
   કરવામાં થવામાં વામાં
   કરવાથી થવાથી વાથી
   કરવાને થવાને વાને
   કરેલ થયેલ ેલ યેલ લ
   કરનાર થનાર નાર
   કરશે થશે શે
   કરશો થશો શો
   કરીશું થઈશું ીશું ઈશું
   થાય થાય ાય
   થઈ થઈ ાઈ ાઇ ાયી
   થયેલ થયેલ ાયેલ
   થશે થશે ાશે`,
);

export function readVerb(word: string, next: string) {
  // Only a root in -ે stands without an ending, and the perfective stems in -ધ take the gender's vowel alone.
  const verb = read(word.replace(/^([લદ]ીધ)(?=[ોાુ])/, "$1્ય")).find(
    ({ root, ending }) => ending !== "" || root.endsWith("ે"),
  );
  if (verb === undefined) return undefined;
  const arrived = /^કર(?:્ય|ેલ)/.test(verb.active) || (verb.active === "કરી" && !/^(?:શક|રહ)/.test(next));
  const inactive = INACTIVE.has(verb.root) || (MOVING.has(verb.root) && arrived);
  return { ...verb, lightVerb: inactive ? verb.inactive : verb.active };
}
