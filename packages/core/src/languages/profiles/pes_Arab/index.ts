import type { Profile } from "../../language.js";
import { wordSet } from "../../words.js";

const negators = wordSet("نه نیست نیستند نبود هیچ هرگز بدون");

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      از به در با بر برای تا را روی بین پس قبل بعد درباره توسط و یا اما ولی که اگر چون زیرا وقتی هم نیز من تو او ما
      شما آنها آن این خود هر همه برخی یک چه است هست هستند بود بودند باشد باشند شد شده شود می‌شود می‌شوند خواهد باید
      می‌تواند می‌توانند ها های
    `),
  ]),
} satisfies Profile;
