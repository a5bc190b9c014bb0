import type { Language } from "./language.js";
import { fold, wordSet } from "./words.js";

/** A language's words for dates and quantities. */
export interface Measures {
  /** Months and weekdays, in their own letter case: "May" is one and "may" is not. */
  readonly calendar: ReadonlySet<string>;
  /** Folded words that belong to the number before them. */
  readonly units: ReadonlySet<string>;
}

const UNITS =
  wordSet(`percent year month week day hour minute second kilometer meter centimeter millimeter mile foot inch
  kilogram gram pound liter degree hectare acre`);

const SYMBOLS = wordSet("km m cm mm km² m² kg g mg l ml mi ft mph kph h min c f kw mw ghz mhz gb mb");

const cache = new WeakMap<Language, Measures>();

/** Reads them from the runtime's CLDR data, which covers about 150 Flores languages. */
function lookUp({ code, script, units: declared = new Set() }: Language): Measures {
  const [locale] = Intl.DateTimeFormat.supportedLocalesOf(`${code.slice(0, 3)}-${script}`);
  const calendar = new Set<string>();
  const units = new Set([...SYMBOLS, ...declared]);
  if (locale === undefined) return { calendar, units };

  const style = { weekday: "long", month: "long", day: "numeric", calendar: "gregory", timeZone: "UTC" } as const;
  const dates = new Intl.DateTimeFormat(locale, style);
  // The first days of the months of a year fall on all seven weekdays.
  for (let month = 0; month < 12; month++) {
    for (const { type, value } of dates.formatToParts(Date.UTC(2001, month))) {
      if (type === "month" || type === "weekday") calendar.add(value);
    }
  }
  const formats: Intl.NumberFormatOptions[] = [
    ...[...UNITS].map((unit) => ({ style: "unit", unit, unitDisplay: "long" }) as const),
    { notation: "compact", compactDisplay: "long" },
  ];
  for (const options of formats) {
    const format = new Intl.NumberFormat(locale, options);
    for (const { type, value } of [1, 2, 5, 1e6, 5e6, 1e9, 5e9].flatMap((number) => format.formatToParts(number))) {
      if (type === "unit" || type === "compact") units.add(fold(value));
    }
  }
  return { calendar, units };
}

export function measuresOf(language: Language): Measures {
  const measures = cache.get(language) ?? lookUp(language);
  cache.set(language, measures);
  return measures;
}
