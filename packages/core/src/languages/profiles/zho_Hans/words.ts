import { expressionList, wordSet } from "../../words.js";

export const negators = wordSet(
  "不 没 没有 未 无 非 别 勿 不是 不会 不能 不要 不再 并非 并不 并未 从未 尚未 无法 不得 不可",
);

export const functionWords = new Set([
  ...negators,
  ...wordSet(`
    的 地 得 之 了 着 过 所 吗 呢 吧 啊 们 等 我 你 您 他 她 它 我们 你们 他们 她们 它们
    自己 其 这 那 此 该 这个 那个 这些 那些 这种 那种 这样 那样 这里 那里 每 各 某 一个 一种
    一些 一名 一位 个 些 什么 谁 哪 任何 所有 其中 在 于 从 自 向 往 对 对于 关于 给 为 为了
    以 把 将 被 由 由于 比 跟 同 与 和 及 以及 或 或者 而 而且 并 并且 但 但是 可是 然而 因为
    因此 所以 如果 虽然 尽管 即使 当 则 就 才 也 都 还 又 却 是 会 能 能够 可 可以 要 应 应该
    必须 已 已经 曾 正在 上 下 中 里 内 时 后 前 之后 之前 之间 更 最 很
    其他 其它 许多 很多 几 等等
  `),
]);

export const expressions = expressionList(`
  一般 来说, 总的 来说, 换句话 说, 与此 同时, 除此 之外, 事实 上, 实际 上, 基本 上, 意味 着
`);
