import { textFlag } from "./flags.js";
import { numberFlag } from "./switching-flags.js";

export const SERVER = "Server:";

/** What every command takes that talks to an OpenAI-compatible server. */
export const serverFlags = {
  "key-env": textFlag("Name of the environment variable with the key (default: CODESWITCH_API_KEY)", SERVER),
  timeout: numberFlag("Seconds to wait for an answer (default and most: 300)", SERVER),
  retries: numberFlag("Further tries after a time-out, a rate limit or a server error (default: 4)", SERVER),
} as const;
