import type { Profile } from "../../language.js";
import { expressions, functionWords, negators } from "./words.js";

export default { functionWords, negators, expressions } satisfies Profile;
