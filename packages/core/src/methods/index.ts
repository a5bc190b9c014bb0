import { dictionary } from "./dictionary.js";
import { ec } from "./ec.js";
import type { Method } from "./method.js";
import { mlf } from "./mlf.js";
import { random } from "./random.js";
import { embeddedPos, longPhrase, matrixPos, nounPhrases } from "./rules.js";

export const METHODS = {
  mlf,
  ec,
  "matrix-pos": matrixPos,
  "embedded-pos": embeddedPos,
  "noun-phrases": nounPhrases,
  "long-phrase": longPhrase,
  random,
  dictionary,
} as const satisfies Record<string, Method>;

export type MethodName = keyof typeof METHODS;
