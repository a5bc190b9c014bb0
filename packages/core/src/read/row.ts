/** The texts that a pair can have. */
export const ROLES = ["matrix", "embedded", "english", "reference"] as const;

export type Role = (typeof ROLES)[number];

/** One pair of the input, with its texts cleaned. */
export interface Row {
  /** The position in the input, from 1. */
  id: number;
  matrix: string;
  embedded: string;
  english?: string;
  reference?: string;
  meta?: Record<string, unknown>;
  /** The document that the sentence comes from, where the corpus says. */
  article?: string;
  /** The line of the file, where a header or a cell of several lines makes it differ from `id`. */
  line?: number;
  /** Set if a side is not written in its language's script. */
  wrongScript?: true;
  /** Set if the row lies in a stretch where the two sides have slipped out of step. */
  outOfStep?: true;
}

/** What one input holds of a row, as it was read. */
export interface Part extends Partial<Omit<Row, "id" | "wrongScript" | "outOfStep">> {
  /** An empty line, which is a row only if something follows it. */
  blank?: boolean;
}

/** One of the line-aligned inputs that make up a corpus. */
export interface Source {
  readonly name: string;
  readonly parts: AsyncIterable<Part[]> | Iterable<Part[]>;
}
