import type { Profile } from "../../language.js";
import { wordSet } from "../../words.js";

const negators = wordSet("نہیں نہ مت بغیر");

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      کا کی کے کو میں سے پر نے تک لیے لئے ساتھ بعد والا والی والے ہم تم آپ یہ وہ اس ان جو جس جن کسی کوئی کچھ کیا اسے
      انہیں انہوں اپنا اپنی اپنے ایک ہر سب اور یا لیکن مگر کہ تو اگر جب کیونکہ بھی ہی ہے ہیں ہوں ہو تھا تھی تھے ہوتا
      ہوتی ہوتے ہوا ہوئی ہوئے گا گی گے رہا رہی رہے سکتا سکتی سکتے گیا گئی گئے جا جاتا جاتی جاتے کر کرنا کرنے کرتا
      کرتی کرتے
    `),
  ]),
} satisfies Profile;
