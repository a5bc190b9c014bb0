import type { Grammar } from "../../join/grammar.js";
import { host } from "./host.js";
import { lend } from "./lend.js";
import type { Morphology } from "./morphology.js";

export function grammarOf(morphology: Morphology): Grammar {
  return {
    host: (site, loan, languages) => host(site, loan, languages, morphology),
    isLightVerb: morphology.isLightVerb,
    lend: (site, wanted, { embedded }) => lend(site, wanted, embedded, morphology),
  };
}
