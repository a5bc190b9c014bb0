import { existsSync } from "node:fs";
import { identifyLanguage } from "./codes.js";
import type { Language, Profile } from "./language.js";

const MAX_CACHED_NAMES = 1000;
const loaded = new Map<string, Promise<Language>>();

/** Profiles share modules, which Node's `vm` loader (as under jest) cannot link for two imports at once. */
let lastImport: Promise<unknown> = Promise.resolve();

async function loadProfile(code: string): Promise<Profile> {
  // A variety, such as cat_Latn_vale1252, shares its language's profile.
  const file = new URL(`./profiles/${code.slice(0, 8)}/index.js`, import.meta.url);
  if (!existsSync(file)) return {};
  const load = () => import(file.href);
  const imported = lastImport.then(load, load);
  lastImport = imported;
  return (await imported).default;
}

/** The language that a code names, with its profile if it has one. Throws a `UsageError` for an unknown code. */
export async function loadLanguage(name: string): Promise<Language> {
  let language = loaded.get(name);
  if (language === undefined) {
    const identity = identifyLanguage(name);
    language = loaded.get(identity.code) ?? loadProfile(identity.code).then((profile) => ({ ...profile, ...identity }));
    if (loaded.size >= MAX_CACHED_NAMES) loaded.clear();
    loaded.set(name, language).set(identity.code, language);
  }
  return language;
}
