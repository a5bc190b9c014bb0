import type { Profile } from "../../language.js";
import { wordSet } from "../../words.js";

const negators = wordSet("לא אין אינו אינה אינם ללא בלי");

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      של את על עם אל מן בין עד לפני אחרי לאחר כדי לפי אצל או אבל אך אם כי כאשר אשר כמו גם אני אתה הוא היא אנחנו הם
      הן זה זו זאת אלה אלו כל מה מי שלו שלה שלהם לו לה להם בו בה אותו אותה אותם יש היה הייתה היו יהיה להיות יכול
      יכולים יותר ביותר
    `),
  ]),
} satisfies Profile;
