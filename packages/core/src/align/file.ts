import { encodeStored, readStored, type StoredFormat, UsageError } from "@codeswitch/base";
import { z } from "zod";
import type { LanguagePair } from "../languages/language.js";
import { type LinkerState, linkerSchema } from "./linker.js";

const fileSchema = z.object({ sourceLang: z.string(), targetLang: z.string(), linker: linkerSchema });

export const ALIGNER_FORMAT: StoredFormat<z.output<typeof fileSchema>> = {
  kind: "aligner",
  version: 1,
  schema: fileSchema,
};

export function encodeLinker(linker: LinkerState, { matrix, embedded }: LanguagePair): Uint8Array {
  return encodeStored(ALIGNER_FORMAT, { sourceLang: matrix.code, targetLang: embedded.code, linker });
}

export async function readLinker(path: string, { matrix, embedded }: LanguagePair): Promise<LinkerState> {
  const { sourceLang, targetLang, linker } = await readStored(ALIGNER_FORMAT, path);
  if (sourceLang !== matrix.code || targetLang !== embedded.code) {
    throw new UsageError(
      `${path} aligns ${sourceLang} with ${targetLang}, not ${matrix.code} with ${embedded.code}. Train one for these, in this order.`,
    );
  }
  return linker;
}
