import type { Joined, JoinLanguages } from "./join.js";
import { sideOf, type TextPair, type TokenSide } from "./sides.js";
import { gapBetween } from "./spacing.js";

export interface Spliced {
  readonly text: string;
  readonly tokens: string[];
  readonly sides: TokenSide[];
}

/** Edits the matrix in place. `joins` are in text order and do not overlap. */
export function splice(pair: TextPair, joins: readonly Joined[], { tokenized }: JoinLanguages): Spliced {
  const { text: source, tokens: sourceTokens } = pair.matrix;
  const tokens: string[] = [];
  const sides: TokenSide[] = [];
  let text = "";
  let offset = 0;
  let next = 0;
  let afterJoin = false;
  for (let position = 0; position < sourceTokens.length; ) {
    const token = sourceTokens[position];
    const join = next < joins.length && joins[next].matrix.start === position ? joins[next++] : undefined;
    const gap = source.slice(offset, token.start);
    const atEdge = position > 0 && !tokenized && (afterJoin || join !== undefined);
    text += atEdge ? gapBetween(tokens[tokens.length - 1], join?.text ?? token.text, gap) : gap;
    text += (join ?? token).text;
    if (join) {
      tokens.push(...join.tokens);
      sides.push(...join.sides);
    } else {
      tokens.push(token.text);
      sides.push(sideOf(token.text, "matrix", pair));
    }
    afterJoin = join !== undefined;
    position = join ? join.matrix.end : position + 1;
    offset = sourceTokens[position - 1].end;
  }
  return { text: text + source.slice(offset), tokens, sides };
}
