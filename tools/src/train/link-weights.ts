// Fits the aligner's two classifiers to the gold links: node tools/dist/train/link-weights.js
import { writeFile } from "node:fs/promises";
import { SETTINGS } from "@codeswitch/aligner/settings";
import { GOLD_LANGUAGES } from "../gold.js";
import { fitClassifiers, type Lesson, lessonsOf } from "./link-fit.js";

const lessons: Lesson[] = [];
for (const language of GOLD_LANGUAGES) lessons.push(...(await lessonsOf(language, SETTINGS.hmm)));
const { linkWeights, attachWeights } = fitClassifiers(lessons);
await writeFile(
  new URL("../../../packages/aligner/src/weights.ts", import.meta.url),
  `// Written by tools/src/train/link-weights.ts, one for each feature in rescore.ts and in attach.ts.
export const LINK_WEIGHTS = [${linkWeights.join(", ")}];
export const ATTACH_WEIGHTS = [${attachWeights.join(", ")}];
`,
);
console.log("Wrote packages/aligner/src/weights.ts. Format it and build again.");
