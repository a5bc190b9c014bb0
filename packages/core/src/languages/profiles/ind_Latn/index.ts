import type { Profile } from "../../language.js";
import { wordSet } from "../../words.js";

const negators = wordSet("tidak tak bukan belum jangan tanpa");

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      yang di ke dari pada dalam untuk dengan oleh bagi tentang kepada terhadap antara sejak hingga sampai selama
      setelah sebelum sebagai seperti dan atau tetapi namun serta bahwa jika karena ketika saat agar sehingga
      meskipun saya aku anda kamu dia ia kami kita mereka ini itu tersebut para sebuah seorang suatu setiap semua
      beberapa apa siapa adalah ialah merupakan akan telah sudah sedang dapat bisa harus juga pun lebih paling
    `),
  ]),
  grammar: { degreeWords: wordSet("lebih paling") },
} satisfies Profile;
