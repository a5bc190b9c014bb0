import { collect } from "../../../base/test/scratch.js";
import { loadLanguage } from "../../dist/languages/load.js";
import { openCorpus } from "../../dist/read/corpus.js";

export { collect, fileWith, folderWith } from "../../../base/test/scratch.js";

export async function open({ languages: [matrix, embedded] = ["en", "de"], access, ...options }) {
  return openCorpus(options, { matrix: await loadLanguage(matrix), embedded: await loadLanguage(embedded) }, access);
}

/** All rows and the report. The languages are English and German unless `languages` names two others. */
export async function read(options) {
  const corpus = await open(options);
  try {
    const rows = (await collect(corpus.batches())).flat();
    const context = (await collect(corpus.context())).flat();
    return { rows, context, sides: rows.map(({ matrix, embedded }) => [matrix, embedded]), ...corpus.report() };
  } finally {
    await corpus.close();
  }
}

export async function refusal(options) {
  return read(options).then(
    () => "accepted",
    ({ name, message }) => `${name}: ${message}`,
  );
}
