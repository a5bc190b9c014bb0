import type { Profile } from "../../language.js";
import { functionWords, negators, stem } from "./words.js";

export default { functionWords, negators, stem } satisfies Profile;
