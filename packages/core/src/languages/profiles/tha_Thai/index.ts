import type { Profile } from "../../language.js";
import { wordSet } from "../../words.js";

const negators = wordSet("ไม่ มิ ไม่ได้ ไม่มี อย่า");

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      ที่ ของ ใน บน จาก ถึง กับ แก่ ต่อ โดย เพื่อ สำหรับ ด้วย ตาม ระหว่าง และ หรือ แต่ ว่า ถ้า หาก เพราะ เมื่อ ซึ่ง
      จึง ก็ ฉัน ผม คุณ เขา เธอ เรา มัน พวก นี้ นั้น ทุก บาง การ ความ เป็น คือ จะ ได้ แล้ว กำลัง ถูก ต้อง อาจ ควร
      ให้ กว่า อย่าง
    `),
  ]),
} satisfies Profile;
