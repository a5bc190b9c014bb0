import { readdirSync } from "node:fs";
import { UsageError } from "@codeswitch/base";
import { FLORES_CODES, floresNames } from "../../dist/languages/flores.js";
import { loadLanguage } from "../../dist/languages/load.js";
import { fold } from "../../dist/languages/words.js";

test.each([
  ["de", "deu_Latn"],
  ["DEU", "deu_Latn"],
  ["ger", "deu_Latn"],
  ["deu_latn", "deu_Latn"],
  ["zh", "zho_Hans"],
  ["cmn_Hant", "zho_Hant"],
  ["zh-TW", "zho_Hant"],
  ["zho_simpl", "zho_Hans"],
  ["pt-BR", "por_Latn"],
  ["ar", "arb_Arab"],
  ["fa", "pes_Arab"],
  ["ms", "zsm_Latn"],
  ["no", "nob_Latn"],
  ["sw", "swh_Latn"],
  ["ko-KR", "kor_Hang"],
  ["fil_Latn", "tgl_Latn"],
  ["zgh_Tfng", "tzm_Tfng"],
  ["apc_Arab_sout3123", "ajp_Arab"],
  ["twi_Latn_asan1239", "aka_Latn"],
  ["cat_Latn_vale1252", "cat_Latn_vale1252"],
  ["haw", "haw_Latn"],
  ["dv", "div_Thaa"],
  ["hin_Latn", "hin_Latn"],
])("%s names %s", async (name, code) => {
  expect((await loadLanguage(name)).code).toBe(code);
});

test.each([
  ["jp", "Nearest: jpn_Jpan (Japanese)"],
  ["german", "Nearest: deu_Latn (German)"],
  ["deu_Latm", "Nearest: deu_Latn (German)"],
  ["und", 'Unknown language "und"'],
  ["../eng_Latn", "Unknown language"],
  ["", "Unknown language"],
])("%j is refused", async (name, message) => {
  await expect(loadLanguage(name)).rejects.toThrow(UsageError);
  await expect(loadLanguage(name)).rejects.toThrow(message);
});

test("each of the 204 Flores codes names itself", async () => {
  const languages = await Promise.all([...FLORES_CODES].map(loadLanguage));
  expect(languages.map(({ code }) => code)).toEqual([...FLORES_CODES]);
  expect(languages).toHaveLength(204);
});

test("two names of a language give one object", async () => {
  expect(await loadLanguage("fr")).toBe(await loadLanguage("FRA_LATN"));
});

test.each([
  ["deu_Latn", ["deu_Latn", "deu"]],
  ["zho_Hant", ["zho_Hant", "cmn_Hant", "zho_trad"]],
  ["pes_Arab", ["pes_Arab", "fas_Arab", "pes", "fas"]],
  ["ajp_Arab", ["ajp_Arab", "apc_Arab_sout3123", "ajp"]],
])("the files of %s may be named %j", (code, names) => {
  expect(floresNames(code)).toEqual(names);
});

test.each(readdirSync(new URL("../../src/languages/profiles", import.meta.url)))(
  "the profile of %s is sound",
  async (code) => {
    const { functionWords, negators } = await loadLanguage(code);
    expect([...functionWords].filter((word) => word !== fold(word).normalize("NFC"))).toEqual([]);
    expect([...negators].filter((word) => !functionWords.has(word))).toEqual([]);
  },
);
