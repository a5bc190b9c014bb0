import { type ConlluSentence, readConllu } from "@codeswitch/core/analyze/formats/conllu";
import { type NamedSentence, readIob } from "@codeswitch/core/analyze/formats/iob";
import { dataPath } from "../data.js";

/**
 * Which files serve which purpose. `train` and `tune` both go into a shipped model, but `tune` is left out while its
 * settings are chosen; `test` is only ever measured on. `NAME:013` takes the runs of ten sentences whose number ends,
 * in base 5, in one of those digits. A part that is listed twice counts double.
 */
export interface Split {
  readonly train: string;
  readonly tune: string;
  readonly test: string;
}

export const TREEBANKS: Record<string, Split> = {
  eng_Latn: {
    train: "English-EWT/train English-GUM-open/train English-GUM-open/test",
    tune: "English-EWT/dev English-GUM-open/dev",
    test: "English-EWT/test",
  },
  fra_Latn: {
    train: "French-Sequoia/train French-GSD/dev French-GSD/test:234 French-ParisStories/train",
    tune: "French-Sequoia/dev French-GSD/test:1",
    test: "French-Sequoia/test French-GSD/test:0",
  },
  deu_Latn: { train: "German-GSD/dev German-GSD/test:234", tune: "German-GSD/test:1", test: "German-GSD/test:0" },
  spa_Latn: {
    train: "Spanish-AnCora-2021/dev Spanish-AnCora-2021/test:234 Spanish-GSD/dev:1234",
    tune: "Spanish-AnCora-2021/test:1 Spanish-GSD/dev:0",
    test: "Spanish-GSD/test Spanish-AnCora-2021/test:0",
  },
  ita_Latn: {
    train: `Italian-MarkIT/train Italian-MarkIT/dev Italian-MarkIT/test:234 Italian-ParlaMint/train
      Italian-ParlaMint/test:234 Italian-TWITTIRO/train Italian-TWITTIRO/test`,
    tune: "Italian-MarkIT/test:1 Italian-ParlaMint/test:1 Italian-TWITTIRO/dev",
    test: "Italian-MarkIT/test:0 Italian-ParlaMint/test:0",
  },
  tur_Latn: {
    train: `Turkish-BOUN/dev Turkish-BOUN/test:34 Turkish-Kenet/dev Turkish-Kenet/test Turkish-Penn/dev
      Turkish-Penn/test Turkish-FrameNet/train Turkish-GB/test Turkish-BOUN/dev Turkish-BOUN/test:34`,
    tune: "Turkish-BOUN/test:2",
    test: "Turkish-BOUN/test:01",
  },
  zho_Hans: {
    train: "Chinese-GSD-2016-simplified/train Chinese-GSDSimp/dev:234",
    tune: "Chinese-GSDSimp/dev:01",
    test: "Chinese-GSDSimp/test",
  },
  // These taggers are learned by projection, and their treebanks only measure them.
  hin_Deva: { train: "", tune: "Hindi-HDTB-2015.NONCOMMERCIAL/dev", test: "Hindi-HDTB-2015.NONCOMMERCIAL/test" },
  tam_Taml: { train: "", tune: "Tamil-TTB.NONCOMMERCIAL/train", test: "Tamil-TTB.NONCOMMERCIAL/test" },
  ben_Beng: { train: "", tune: "", test: "" },
  guj_Gujr: { train: "", tune: "", test: "Gujarati-GujTB/test" },
};

export const NAME_CORPORA: Record<string, Split | undefined> = {
  eng_Latn: {
    train: "UNER_English-EWT/train-2022.iob2 wikigold/wikigold.conll.txt:1234",
    tune: "UNER_English-EWT/dev.iob2 wikigold/wikigold.conll.txt:0",
    test: "UNER_English-EWT/test.iob2",
  },
  tur_Latn: {
    train: "Turkish-Wiki-NER/train.conll",
    tune: "Turkish-Wiki-NER/dev.conll",
    test: "Turkish-Wiki-NER/test.conll",
  },
  hin_Deva: {
    train: "HiNER/collapsed-validation.conll:234",
    tune: "HiNER/collapsed-validation.conll:1",
    test: "HiNER/collapsed-validation.conll:0",
  },
  zho_Hans: {
    train: "UNER_Chinese-GSDSIMP/train.iob2",
    tune: "UNER_Chinese-GSDSIMP/dev.iob2",
    test: "UNER_Chinese-GSDSIMP/test.iob2",
  },
};

export const partsOf = (list: string): string[] => list.match(/\S+/g) ?? [];

async function readPart<Item>(part: string, read: (name: string) => AsyncIterable<Item>): Promise<Item[]> {
  const [name, digits = "01234"] = part.split(":");
  const items: Item[] = [];
  for await (const item of read(name)) items.push(item);
  return items.filter((_, k) => digits.includes(String(Math.floor(k / 10) % 5)));
}

export function readTreebank(part: string): Promise<ConlluSentence[]> {
  return readPart(part, (name) => readConllu(dataPath("treebanks", `${name}.conllu.gz`)));
}

/** The corpora agree only on persons, places and organisations. */
export async function readNames(part: string): Promise<NamedSentence[]> {
  const sentences = await readPart(part, (name) => readIob(dataPath("entities", `${name}.gz`)));
  return sentences.map(({ words, entities }) => ({ words, entities: entities.filter(({ type }) => type !== "MISC") }));
}
