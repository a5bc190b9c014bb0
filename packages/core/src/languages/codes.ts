import { UsageError } from "@codeswitch/base";
import levenshtein from "fast-levenshtein";
import { type Language as IsoLanguage, iso6393 } from "iso-639-3";
import { FLORES_CODES, FLORES_VARIETIES, OTHER_NAMES } from "./flores.js";
import type { Language } from "./language.js";

/** A language, then perhaps a script, and a region (`pt-BR`) or a FLORES+ variety (`cat_Latn_vale1252`). */
const CODE = /^([a-z]{2,3})(?:_([a-z]{4}))?(?:_([a-z]{2}|\d{3})|_([a-z][a-z\d]{4,7}))?$/;

/** Scripts that Flores and BCP 47 name differently. */
const FLORES_SCRIPTS = new Map([["Kore", "Hang"]]);

function findIso(code: string): IsoLanguage | undefined {
  return iso6393.find((entry) => entry.iso6393 === code || entry.iso6391 === code || entry.iso6392B === code);
}

function nameOf({ name }: IsoLanguage): string {
  return name.replace(/ \(.*\)$/, "");
}

function scriptOf(language: string, written?: string, region?: string): string | undefined {
  const script = new Intl.Locale(language, { script: written, region }).maximize().script;
  return FLORES_SCRIPTS.get(script ?? "") ?? script;
}

function isScript(script: string): boolean {
  return new Intl.DisplayNames("en", { type: "script", fallback: "none" }).of(script) !== undefined;
}

function parse(given: string): Pick<Language, "code" | "name" | "script"> | undefined {
  const lower = given.trim().toLowerCase().replaceAll("-", "_");
  const renamed = [...OTHER_NAMES].find(([, names]) => names.some((name) => name.toLowerCase() === lower))?.[0];
  const [, subtag, written, region, variety] = CODE.exec(renamed?.toLowerCase() ?? lower) ?? [];
  const iso = subtag === undefined ? undefined : findIso(subtag);
  if (iso === undefined || iso.type === "special") return undefined;

  const language = FLORES_VARIETIES.get(iso.iso6393) ?? iso.iso6393;
  const inFlores = [...FLORES_CODES].filter((code) => code.startsWith(language)).map((code) => code.slice(4));
  const likely = written || region || inFlores.length === 0 ? scriptOf(language, written, region) : inFlores[0];
  // Zyyy is ISO 15924's code for an undetermined script.
  const script = (written || inFlores.length === 0 || inFlores.includes(likely ?? "") ? likely : inFlores[0]) ?? "Zyyy";
  if (written && !inFlores.includes(script) && !isScript(script)) return undefined;
  const code = [language, script, ...(variety ? [variety] : [])].join("_");
  return { code, name: nameOf(findIso(language) ?? iso), script };
}

/** The Flores languages whose code, two-letter code or English name is spelled most like `given`. */
function nearest(given: string): string[] {
  const wanted = given.toLowerCase().slice(0, 40);
  const scored = [...FLORES_CODES].map((code) => {
    const iso = findIso(code.slice(0, 3));
    const name = iso ? nameOf(iso) : code;
    const spellings = [code, code.slice(0, 3), iso?.iso6391 ?? code, name, ...name.split(" ")];
    const distance = Math.min(...spellings.map((spelling) => levenshtein.get(wanted, spelling.toLowerCase())));
    // People often give a country for its language (jp, cz), which is then the best guess.
    const spoken = /^[a-z]{2}$/.test(wanted) && new Intl.Locale("und", { region: wanted }).maximize().language;
    return { label: `${code} (${name})`, distance: spoken && parse(spoken)?.code === code ? 0 : distance };
  });
  return scored
    .sort((a, b) => a.distance - b.distance)
    .slice(0, 3)
    .map(({ label }) => label);
}

/** Resolves a Flores-200, FLORES+, Flores-101, ISO 639 or BCP 47 code, in any letter case. */
export function identifyLanguage(given: string): Pick<Language, "code" | "name" | "script"> {
  const found = parse(given);
  if (found) return found;
  throw new UsageError(
    `Unknown language ${JSON.stringify(given)}. Give a Flores code such as deu_Latn or an ISO 639 code such as de. ` +
      `Nearest: ${nearest(given).join(", ")}.`,
  );
}
