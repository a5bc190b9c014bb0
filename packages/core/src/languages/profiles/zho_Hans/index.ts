import type { Profile } from "../../language.js";
import { grammar } from "./grammar.js";
import { expressions, functionWords, negators } from "./words.js";

export default { functionWords, grammar, negators, expressions } satisfies Profile;
