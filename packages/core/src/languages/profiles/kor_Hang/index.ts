import type { Profile } from "../../language.js";
import { wordSet } from "../../words.js";

const negators = wordSet("안 못 않다 않는 않은 않고 않았다 않습니다 않았습니다 없다 없는 없이 없습니다 아니라 아닌");

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      이 그 저 이런 그런 이러한 각 모든 어떤 한 나는 우리 우리는 그는 그녀는 그들은 그의 그들의 이는 이것은 것
      것은 것이 것을 것으로 수 등 및 또는 그리고 그러나 하지만 때 때문에 위해 위한 대해 대한 통해 의해 따라 있다
      있는 있습니다 있으며 있었다 합니다 한다 하는 할 됩니다 된다 더 가장
    `),
  ]),
  grammar: { degreeWords: wordSet("더 가장") },
} satisfies Profile;
