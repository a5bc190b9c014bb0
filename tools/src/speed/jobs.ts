import { dataPath } from "../data.js";
import type { Input } from "./inputs.js";

/** One command, run in the input's folder, and the library call that does the same. */
export interface Job {
  readonly args: string;
  /** An expression in which `core` and `evaluation` are the two libraries. */
  readonly call: string;
  /** A path that it reads, and the job that is run first if nothing is there yet. */
  readonly needs?: { readonly path: string; readonly job: string };
}

export function jobsFor({ languages: [a, b], tokenized = false, flores }: Input): Record<string, Job> {
  const folder = dataPath("flores200");
  const text = tokenized ? " --tokenized" : "";
  const call = (name: string, options: object): string => `${name}(${JSON.stringify(options)})`;

  const mixing = `--matrix ${a} --embedded ${b}${text}`;
  const corpus = `${mixing} ${flores ? `--flores ${folder}` : "--matrix-file a.txt --embedded-file b.txt"}`;
  const mixed = { matrixLang: a, embeddedLang: b, tokenized };
  const read = { ...mixed, ...(flores ? { flores: folder } : { matrixFile: "a.txt", embeddedFile: "b.txt" }) };
  const sides = `--source ${a} --target ${b} --source-file a.txt --target-file b.txt${text}`;
  const aligned = { sourceLang: a, targetLang: b, sourceFile: "a.txt", targetFile: "b.txt", tokenized, force: true };
  const variants = flores ? ["v1", "v2", "v3"] : ["v1"];
  const bands = ["5-15", "15-25", "25-35"];
  const needs = { path: "out", job: "generate" };
  // The inputs of a language pair share one model, fitted on the first of them.
  const model = `../${a}-${b}.model`;

  return {
    generate: {
      args: `generate ${corpus} --variant ${variants.join(" ")} --out out --force`,
      call: call("core.writeCodeSwitched", { ...read, variants, out: "out", force: true }),
    },
    apply: {
      needs: { path: model, job: "save" },
      args: `generate ${corpus} --model ${model}`,
      call: `core.pipeCodeSwitched(${JSON.stringify({ ...read, model })}, () => {})`,
    },
    save: {
      args: `generate ${corpus} --save-model ${model} --force`,
      call: `core.pipeCodeSwitched(${JSON.stringify({ ...read, saveModel: model, force: true })}, () => {})`,
    },
    monolingual: {
      args: `generate ${mixing} --matrix-file a.txt --method dictionary`,
      call: `core.pipeCodeSwitched(${JSON.stringify({ ...mixed, matrixFile: "a.txt", method: "dictionary" })}, () => {})`,
    },
    explain: { args: `explain ${corpus}`, call: call("core.explainCodeSwitched", read) },
    split: {
      args: `split ${corpus} --bands ${bands.join(" ")} --out split --force`,
      call: call("core.writeSplits", { ...read, bands, out: "split", force: true }),
    },
    align: {
      args: `align ${sides} --out links.txt --force`,
      call: call("core.writeAlignments", { ...aligned, out: "links.txt" }),
    },
    dictionary: {
      args: `dictionary ${sides} --out words.tsv --force`,
      call: call("core.learnDictionary", { ...aligned, out: "words.tsv" }),
    },
    analyze: {
      args: `analyze a.txt --lang ${a}${text}`,
      call: `(async () => { for await (const _ of ${call("core.analyzeFile", { file: "a.txt", lang: a, tokenized })}); })()`,
    },
    measure: { needs, args: "measure out/v1.jsonl", call: call("core.measureMixing", { file: "out/v1.jsonl" }) },
    report: {
      needs,
      args: "report out/v1.jsonl --out report.html --force",
      call: call("core.writeReport", { files: ["out/v1.jsonl"], out: "report.html", force: true }),
    },
    learn: {
      needs,
      args: `learn ${mixing} --mixed-file out/v1.txt --out switches.model --force`,
      call: call("core.learnSwitchModel", { ...mixed, mixedFile: "out/v1.txt", out: "switches.model", force: true }),
    },
    perplexity: {
      needs,
      args: `perplexity --langs ${a} ${b} --real out/v1.jsonl --validation out/v1.jsonl --test out/v1.jsonl`,
      call: call("evaluation.comparePerplexity", {
        langs: [a, b],
        real: "out/v1.jsonl",
        validation: "out/v1.jsonl",
        test: "out/v1.jsonl",
      }),
    },
    score: {
      needs,
      args: `score --hypothesis out/v1.txt --reference out/${variants.at(-1)}.txt`,
      call: call("evaluation.scoreTranslations", {
        hypotheses: ["out/v1.txt"],
        references: [`out/${variants.at(-1)}.txt`],
      }),
    },
  };
}

/** Shell commands that align `bars.txt` in both directions, by the name of the program that they need. */
export const PEERS: Readonly<Record<string, string>> = {
  fast_align: "fast_align -i bars.txt -d -o -v > forward.txt && fast_align -i bars.txt -d -o -v -r > reverse.txt",
  "eflomal-align": "eflomal-align -i bars.txt -f forward.txt -r reverse.txt --overwrite",
};
