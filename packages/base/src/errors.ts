/** The parent of every error that the library throws on purpose. Its message gives the cause and the remedy. */
export class CodeswitchError extends Error {
  override name = "CodeswitchError";
}

/** A file or a text cannot be used. The command line exits with 1. */
export class InputError extends CodeswitchError {
  override name = "InputError";
}

/** An option is unknown, missing or out of range. The command line exits with 2. */
export class UsageError extends CodeswitchError {
  override name = "UsageError";
}

/** Results cannot be written where they were asked for. The command line exits with 1. */
export class OutputError extends CodeswitchError {
  override name = "OutputError";
}
