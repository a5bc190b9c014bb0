import type { Profile } from "../../language.js";
import { porterStemmer } from "../../stemmers.js";
import { wordSet } from "../../words.js";

const negators = wordSet("не ні немає ніколи ніхто нічого без");

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      в у на з із зі до по про від за над під при для через між перед після серед і й та а але або чи що щоб якщо як
      коли де бо оскільки хоча ніж же ж би б я ти він вона воно ми ви вони мене мені його йому нього її їй неї нас
      нам вас вам їх їм них себе свій своя своє свої своїх цей ця це ці цього цієї цьому цих той те ті того тому
      який яка яке які якого якої яких хто весь вся все всі всіх кожен бути був була було були буде будуть є може
      можуть можна повинен повинні більш
    `),
  ]),
  stem: porterStemmer("_uk"),
  grammar: { degreeWords: wordSet("більш найбільш") },
} satisfies Profile;
