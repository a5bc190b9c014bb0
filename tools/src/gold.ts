import { readLines } from "@codeswitch/base";
import { dataPath } from "./data.js";

export const GOLD_LANGUAGES = ["cs", "es", "fr", "hi", "hu", "it", "nl", "ru", "tr", "zh"];

export interface GoldLink {
  readonly english: number;
  readonly other: number;
  readonly sure: boolean;
}

/** A tokenised pair with the links that people gave it. A row without links is training text. */
export interface GoldRow {
  readonly english: string;
  readonly other: string;
  readonly links: readonly GoldLink[];
}

export async function readGold(language: string): Promise<GoldRow[]> {
  return (await readLines(dataPath("alignment", `en-${language}.tsv`))).map((line) => {
    const [english, other, links = ""] = line.split("\t");
    const parse = (link: string): GoldLink => {
      const [i, j] = link.split(/[-p]/).map(Number);
      return { english: i, other: j, sure: link.includes("-") };
    };
    return { english, other, links: links.split(" ").filter(Boolean).map(parse) };
  });
}
