import type { Profile } from "../../language.js";
import { wordSet } from "../../words.js";

const negators = wordSet("ない なく なかった ず ません ぬ");

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      は が を に へ と で の も や か から まで より など ので のに けれど しかし また そして および または ば
      て た だ な し です ます ました でした である あり ある あった いる い いた いま する した して され さ れ
      れる られ られる せ こと もの ため よう という として について によって による において では には とは この
      その あの これ それ これら それら 私 彼 彼女 彼ら あなた たち ら
    `),
  ]),
  grammar: { degreeWords: wordSet("より 最も もっと") },
} satisfies Profile;
