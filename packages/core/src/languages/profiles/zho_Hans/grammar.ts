import type { Form, Grammar, Loan, Refusal, Site, Span } from "../../../join/grammar.js";
import { hostPlainly } from "../../../join/hosting.js";
import { dependents, plainLoan, respell, textOf, wordAt } from "../../../join/spans.js";
import { wordSet } from "../../words.js";

/** Aspect markers, the linkers 的 and 地, and the plural 们: Chinese system morphemes that follow their word. */
const TRAILING = wordSet("了 着 过 的 地 得 之 们");
/** The passive and the like, the 很 that a plain predicate needs, and words that the matrix's frame says already. */
const LEADING = wordSet("被 所 很 将 已 已经 正在 会 是 并 又 由 之 年 时 作为 得到 遭到 进行 呈 通过 比如");
/** Suffixes that are cut off as words: without its 人, 维京 is not "Vikings". */
const SUFFIXES = wordSet("人 语 者 族 性 化 队 报 家 员 器 车 徒 菜");
/** Words of place, time and likeness, which answer to the preposition that the matrix keeps. */
const PLACES = wordSet("附近 上 中 里 内 下 之间 期间 旁边 一样");
/** The segmenter leaves some place words and determiners inside a word: 校园内 "on campus", 一句 "a sentence". */
const FUSED_PLACE = /..[上内里中]$/;
const FUSED_DETERMINER = /^(?:[这那]|一(?:[个名位种项条只座家场次件份张句天年周辆侧期]|分钟|小时))/;
/** 今年 and 数日 translate "this year" and "several days" whole. */
const DETERMINED = /^(?:[该此每各几两]|[今本当数][年月周天日时赛])/;
const CLASSIFIED = /^[一这那该]?[个名位种项条只座家场次件份张部本台艘辆架颗片块些]$/;
/** A verb that ends in its own preposition, as 位于 "lies in" and 称为 "known as". */
const GOVERNS = /.[于给自向往在到入]$|[称视作誉]为$|担任$/;

const endsInPreposition = (span: Span): boolean => GOVERNS.test(textOf(span).replaceAll(" ", ""));

function lend(site: Site): Loan | Refusal {
  if (site.kind === "other") return plainLoan(site);
  const { sentence, head } = site.embedded;
  let { start, end } = site.embedded;
  const keepsDeterminer = ["DET", "NUM", "AUX"].includes(site.matrix.sentence.tags[site.matrix.start]);
  const isShed = (word: string) => LEADING.has(word) || (site.kind !== "entity" && CLASSIFIED.test(word));
  while (!keepsDeterminer && start < head && isShed(wordAt(sentence, start))) start++;
  while (end - 1 > head && TRAILING.has(wordAt(sentence, end - 1))) end--;
  if (site.kind !== "verb" && end - start > 1 && PLACES.has(wordAt(sentence, end - 1))) end--;
  const modifies = ["amod", "compound"].includes(site.matrix.sentence.relations[site.matrix.head]);
  const isFree = (site.embedded.claimed?.[end] ?? 0) < 0.5;
  if (site.kind !== "verb" && !modifies && (isFree || site.kind === "entity") && SUFFIXES.has(wordAt(sentence, end)))
    end++;
  // 意识 is "awareness", and only 意识到 "to realise".
  if (site.kind === "verb" && wordAt(sentence, end) === "到" && site.matrix.sentence.tags[site.matrix.end] !== "ADP")
    end++;
  const loan = plainLoan(site, { start, end });
  const [first, last] = [wordAt(sentence, start), wordAt(sentence, end - 1)];
  const followsDeterminer = /^(?:DET|ADJ|NUM)$/.test(site.matrix.sentence.tags[site.matrix.start - 1]);
  if (
    site.kind !== "entity" &&
    !keepsDeterminer &&
    (FUSED_DETERMINER.test(first) || (followsDeterminer && DETERMINED.test(first)))
  )
    return { refused: "doubles-determiner" };
  const isAfterPreposition = dependents(site.matrix.sentence, site.matrix.head, "case").length > 0;
  const bare =
    site.kind === "noun" && isAfterPreposition && FUSED_PLACE.test(last)
      ? respell(loan, end - 1, last.slice(0, -1))
      : loan.pieces;
  const governs = site.kind === "verb" && endsInPreposition({ ...site.embedded, start, end });
  return { ...loan, pieces: bare, bare, governs };
}

/** Chinese marks tense and number by particles, which stay, so a foreign verb enters bare. A passive is often unmarked. */
const BARE_VERB: Form = { verb: ["infinitive", "participle"] };

export const grammar: Grammar = {
  degreeWords: wordSet("更 最 较 更加 更为 最为"),
  lend,
  host: (site, loan) =>
    site.kind === "verb" && endsInPreposition(site.matrix) && !loan.governs
      ? { refused: "loses-preposition" }
      : hostPlainly(site, loan),
  formOf({ sentence, head }, kind) {
    if (kind === "verb")
      return wordAt(sentence, head - 1) === "被" ? { verb: ["participle"], passive: true } : BARE_VERB;
    return kind === "adjective" ? { graded: /^[更最较]./.test(wordAt(sentence, head)) } : {};
  },
};
