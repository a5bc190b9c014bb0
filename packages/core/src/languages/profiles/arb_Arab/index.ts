import { plainLoan } from "../../../join/spans.js";
import type { Profile } from "../../language.js";
import { snowballStemmer } from "../../stemmers.js";
import { wordSet } from "../../words.js";

const negators = wordSet("لا لم لن ليس ليست ولا ولم دون بدون غير");

/** The article, and a conjunction or preposition that is written onto it. */
const PROCLITICS = /^[وف]?(?:[بك]?ال|لل)(?=.{3})/;

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      في من إلى على عن مع بين حتى منذ خلال بعد قبل عند لدى ضد نحو حول تحت فوق وفي ومن و أو أم ثم لكن ولكن بل أن إن
      أنه أنها بأن لأن إذا لو كما عندما بينما حيث كي ما ماذا هل هو هي هم أنا نحن أنت وهو وهي هذا هذه ذلك تلك هؤلاء
      هناك الذي التي الذين والتي والذي كل بعض أي به بها له لها لهم فيه فيها منه منها عليه عليها كان كانت كانوا يكون
      تكون قد وقد لقد سوف تم يتم يمكن يجب
    `),
  ]),
  stem: snowballStemmer("arabic"),
  grammar: {
    degreeWords: wordSet("أكثر الأكثر"),
    lend(site) {
      const loan = plainLoan(site);
      if (site.kind !== "noun" && site.kind !== "adjective") return loan;
      // The matrix keeps its own article, so a single word sheds its.
      const [first] = loan.pieces;
      return loan.pieces.length > 1
        ? loan
        : { ...loan, pieces: [{ ...first, text: first.text.replace(PROCLITICS, "") }] };
    },
  },
} satisfies Profile;
