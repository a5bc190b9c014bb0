// How well a lost line is found: English against each other Flores language, intact and with one line deleted.
import { readdirSync } from "node:fs";
import { readLines, seededRandom } from "@codeswitch/base";
import { MismatchCheck, type Slip, SlipCheck } from "@codeswitch/core/read/slip-check";
import { dataPath } from "../data.js";

const folder = dataPath("flores200", "devtest");
const english = await readLines(`${folder}/eng_Latn.devtest`);

function firstSlip(other: readonly string[]): Slip | undefined {
  const check = new SlipCheck("embedded", {});
  for (const [k, matrix] of english.entries()) check.add({ id: k + 1, matrix, embedded: other[k] });
  check.finish();
  return check.slips[0];
}

/** The lines of each stretch whose lengths seem unrelated. */
function mismatches(other: readonly string[]): string[] {
  const check = new MismatchCheck();
  for (const [k, matrix] of english.entries()) check.add({ id: k + 1, matrix, embedded: other[k] });
  return check.stretches.map(({ start, end }) => `${start.id}-${end?.id ?? ""}`);
}

const random = seededRandom(1);
const names = readdirSync(folder).filter((name) => !name.startsWith("eng_"));
const distances: number[] = [];
const unrelated: string[] = [];
let falseAlarms = 0;
let falseEnds = 0;
for (const name of names.sort()) {
  const lines = await readLines(`${folder}/${name}`);
  if (firstSlip(lines) !== undefined) falseAlarms++;
  for (const stretch of mismatches(lines)) unrelated.push(`${name} ${stretch}`);
  const lost = Math.floor(random() * 900);
  const found = firstSlip([...lines.toSpliced(lost, 1), lines[lost]]);
  if (found !== undefined) distances.push(Math.abs(found.start.id - lost - 1));
  if (found?.end) falseEnds++;
}
const within = (limit: number) => distances.filter((distance) => distance <= limit).length;
console.log({
  languages: names.length,
  falseAlarms,
  unrelated,
  falseEnds,
  found: distances.length,
  exact: within(0),
  within5: within(5),
});
