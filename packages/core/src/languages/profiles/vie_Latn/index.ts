import type { Profile } from "../../language.js";
import { wordSet } from "../../words.js";

const negators = wordSet("không chưa chẳng đừng");

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      của ở tại trong trên dưới với cho từ đến về bởi để vào theo giữa sau trước và hoặc hay nhưng mà rằng nếu vì
      khi thì nên như tôi bạn họ nó chúng ta mình này đó kia ấy những các một mỗi mọi là đã đang sẽ được bị phải
      cũng hơn nhất
    `),
  ]),
} satisfies Profile;
