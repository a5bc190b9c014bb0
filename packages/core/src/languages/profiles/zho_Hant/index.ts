import type { Profile } from "../../language.js";
import { wordSet } from "../../words.js";

const negators = wordSet("不 沒 沒有 未 無 非 別 勿 不是 不會 不能 不要 並非 從未 尚未 無法");

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      的 地 得 之 了 著 過 所 嗎 呢 吧 們 等 我 你 您 他 她 它 我們 你們 他們 它們 自己 其 這 那 此 該
      這個 那個 這些 那些 這種 這樣 每 各 某 一個 一種 一些 個 什麼 誰 任何 所有 在 於 從 自 向 對 對於 關於
      給 為 為了 以 把 將 被 由 由於 比 跟 與 和 及 以及 或 而 而且 並 但 但是 因為 因此 所以 如果 雖然 當
      則 就 才 也 都 還 又 卻 是 會 能 可 可以 要 應該 必須 已 已經 曾 正在 上 下 中 裡 內 時 後 前 更 最
      很
    `),
  ]),
  grammar: { degreeWords: wordSet("更 最 較") },
} satisfies Profile;
