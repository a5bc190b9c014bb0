/** Characters that mostly spell the sounds of foreign names. */
const SOUNDS =
  `阿埃艾奥澳巴芭鲍贝彼毕庇伯勃博卜布茨茜黛戴丹德邓迪蒂狄杜敦顿厄恩尔菲斐芬冯佛弗夫芙福甫盖戈哥格葛圭哈汉翰赫亨胡霍
基吉迦贾杰捷喀卡凯坎柯科克肯库夸奎昆拉腊莱赖兰朗劳勒雷蕾黎莉丽利琳隆卢鲁伦罗萝洛玛马迈麦曼梅蒙孟米摩莫默姆穆娜纳奈妮尼涅纽努诺
欧帕潘庞佩彭蓬皮珀普齐乔琼丘瑞萨塞赛桑瑟森莎沙舍施什史舒丝斯苏索塔泰坦汤唐特滕廷图吐托陀瓦旺威韦维魏温文翁沃乌伍西希锡歇谢辛休雅亚
扬耶伊因尤约泽扎詹兹佐祖`.replace(/\s/g, "");
/** Characters that do so too, but are common words when they stand alone. */
const ALSO_WORDS =
  "爱安班邦保堡本比宾波达大道登多法凡费富干冈高根古海豪合华惠加嘉金康考来里立连列林留路吕略洛美门密明那南内宁奇切日山圣士司松提通万休逊叶易印英永赞治";

const SPELLED = new RegExp(`^[${SOUNDS}${ALSO_WORDS}]+$`);
const HAS_SOUND = new RegExp(`[${SOUNDS}]`);
/** Words that stand beside names too often to be taken for a part of one. */
const LONE_WORD =
  /^(?:[因约比来里那连大多高合立内山日道法南本通干加达提易永海路门]|欧美|基本|文明|文法|基因|基金|大约|马路|大米|伊朗)$/;
const CLASSIFIER = /^[篇种个位名件条张家座只项场]../;

function isNamePart(word: string): boolean {
  return SPELLED.test(word) && !LONE_WORD.test(word);
}

/**
 * Mends two habits of jieba. It breaks up a foreign name that its dictionary lacks (埃 塞 雷德), and it takes the
 * classifier of 这篇 文章 for the start of the noun.
 */
export function mendChinese(words: readonly string[]): string[] {
  const mended: string[] = [];
  let inName = false;
  for (const word of words) {
    const last = mended.length - 1;
    const isPart = isNamePart(word);
    // Two long parts are two names, as a country and its city.
    if (inName && isPart && HAS_SOUND.test(mended[last] + word) && Math.min(mended[last].length, word.length) < 3) {
      mended[last] += word;
    } else if (last >= 0 && /^[这那每]$/.test(mended[last]) && CLASSIFIER.test(word)) {
      mended[last] += word[0];
      mended.push(word.slice(1));
    } else mended.push(word);
    inName = isPart;
  }
  return mended;
}
