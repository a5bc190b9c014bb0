import { conjugation } from "../../morphology/conjugation.js";
import { wordSet } from "../../words.js";
import { simplify } from "./words.js";

// Hindi has a few hundred simple verbs and makes all others with a light verb. Roots are listed without the dot below.

const TRANSITIVE =
  wordSet(`कह बता देख दिखा बना रख मान जान समझ समझा सोच पढ पढा लिख सीख सिखा सुन सुना पूछ बोल बुला खा खिला पी पि पिला
  दे दि ले लि ला पा भेज खरीद बेच खोल खोज ढूंढ ढूढ छोड पकड मार जीत हरा खेल चला लगा उठा डाल निकाल हटा बढा घटा बचा रोक तोड जोड काट
  बांट बांध पहन चुन चाह मांग भर धो पका जला उगा उडा गिरा गिन नाप माप फेंक खींच धकेल दबा छू छिपा छुपा फैला मिला मना अपना दर्शा
  पहचान पहुंचा चुका चुरा कमा खो गंवा संभाल सजा सुधार सुझा सुलझा जता जुटा ठहरा निभा दोहरा घुमा घेर ढक ढंक झेल सह टाल थाम
  लौटा उतार चढा बिता गुजार गा बजा नकार स्वीकार सौंप परोस पाल पीस पीट छाप जांच आजमा बरत मोड लपेट लाद लूट सुखा हिला डरा दिला
  बनवा करवा करा लगवा बसा बिछा बैठा भुला मिटा रच सराह सोख खोद चबा चख छान ढो तल दफना निगल पुकार बहा भांप उबाल उभार आंक पचा बिगाड बदल`);

/** What happens to its subject, which "become" says. */
const INACTIVE = wordSet(`बन खुल बढ घट गिर टूट फैल मिल दिख बच रुक जल पिघल जम सूख भीग डूब मर फंस छूट हट जुड बंट कट बिक छप बीत
  उग उभर उठ निकल बस चमक हिल फट फूट ढह थक डर बिगड सुधर सिकुड घुल उबल पक पड छिप टिक लटक चिपक बिखर झुक घिर खिल पनप बह कहला`);

/** What its subject does, with no object: "do", except in the perfective, where "do" would need the ergative. */
const ACTIVE = wordSet(`रह आ जा चल पहुंच उड दौड भाग तैर सो बैठ घूम लौट चढ उतर गुजर कूद लड हंस रो नाच ठहर टहल जी जाग मुड टकरा घुस
  हार भूल चिल्ला निपट जूझ फिसल भटक`);

const read = conjugation(
  new Set([...TRANSITIVE, ...INACTIVE, ...ACTIVE, "द", "ल"]),
  `कर हो ∅
   करता होता ता
   करती होती ती
   करतीं होतीं तीं
   करते होते ते
   करना होना ना
   करनी होनी नी
   करने होने ने
   करके होकर कर के
   किया हुआ ा या
   की हुई ी ई यी
   कीं हुईं ीं ईं यीं
   किए हुए े ए ये
   करें हों ें एं यें
   करो हो ो ओ
   कीजिए होइए िए िये इए ीजिए
   करेगा होगा ेगा एगा येगा
   करेगी होगी ेगी एगी येगी
   करेंगे होंगे ेंगे एंगे येंगे
   करेंगी होंगी ेंगी एंगी`,
);

const VECTOR = /^(?:सक|रह[ाीे]|चुक|जा|ग[यईए]|द[ेिी]|ल[ेिी]|पा[तयईए]|कर|के$|नहीं|ही$|भी$|पड|उठ|डाल)/;
const INTRANSITIVE_VECTOR = /^(?:जा|ग[यईए]|चुक)/;
export const PERFECTIVE = wordSet("किया की कीं किए");

/** A verb form and its light verb. बना is "make" before an auxiliary such as सकता, and otherwise "was made". */
export function readVerb(word: string, next: string) {
  const verb = read(simplify(word)).find(({ ending }) => ending !== "" || VECTOR.test(simplify(next)));
  if (verb === undefined) return undefined;
  const { root, active, ending } = verb;
  const arrived = PERFECTIVE.has(active) || (ending === "" && INTRANSITIVE_VECTOR.test(next));
  // बदल is both "change something" and "change".
  const inactive = INACTIVE.has(root) || (ACTIVE.has(root) && arrived) || (root === "बदल" && ending === "" && arrived);
  return { ...verb, lightVerb: inactive ? verb.inactive : active };
}
