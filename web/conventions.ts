// The Conventions of src/base/language.hpp, from the browser's Intl. Each service is given a locale,
// a value and a style.

import type { Arguments, Services } from './bridge';
import { DateStyle, NumberStyle } from './enums';
import { folded, lettersOf } from './letters';

const DAY_MS = 86_400_000;
const MONDAY = 1;

const dateFields: Record<number, Intl.DateTimeFormatOptions> = {
  [DateStyle.Long]: { year: 'numeric', month: 'long', day: 'numeric' },
  [DateStyle.Short]: { month: 'short', day: 'numeric' },
  [DateStyle.Numeric]: { year: 'numeric', month: '2-digit', day: '2-digit' },
  [DateStyle.Month]: { year: 'numeric', month: 'long' },
  [DateStyle.ShortMonth]: { year: 'numeric', month: 'short' },
  [DateStyle.WeekdayLetter]: { weekday: 'narrow' },
} satisfies Record<DateStyle, Intl.DateTimeFormatOptions>;

/** Newer browsers have the first, older ones the second, and Firefox has neither. */
interface Weeks {
  getWeekInfo?(): { firstDay: number };
  weekInfo?: { firstDay: number };
}

const made = new Map<string, unknown>();

/** One of Intl's objects, for the locale that is the first argument. They are costly to make. */
function intl<Made, Options>(
  Kind: new (locale: string, options?: Options) => Made,
  args: Arguments,
  options?: NoInfer<Options>,
): Made {
  const key = JSON.stringify([Kind.name, args.text(0), options]);
  if (!made.has(key)) made.set(key, new Kind(`${args.text(0)}-u-ca-gregory-nu-latn`, options));
  return made.get(key) as Made;
}

const isStyle = (args: Arguments, style: number): boolean => args.number(2) === style;

function formatNumber(args: Arguments): string {
  const digits = args.text(1);
  if (isStyle(args, NumberStyle.Grouped))
    return intl(Intl.NumberFormat, args).format(BigInt(digits));
  const decimals = digits.split('.')[1]?.length ?? 0;
  return intl(Intl.NumberFormat, args, {
    style: isStyle(args, NumberStyle.Percent) ? 'percent' : 'decimal',
    useGrouping: false,
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  }).format(Number(isStyle(args, NumberStyle.Percent) ? `${digits}e-2` : digits));
}

/** Without their extensions, and without any that Intl would refuse, such as en-US@posix. */
export function usableLocales(tags: readonly string[]): string[] {
  return tags.flatMap((tag) => {
    try {
      return new Intl.Locale(tag).baseName;
    } catch {
      return [];
    }
  });
}

export const conventionServices: Services = {
  'locale.plural': (args) => intl(Intl.PluralRules, args).select(args.number(1)),
  'locale.number': formatNumber,
  'locale.list': (args) => intl(Intl.ListFormat, args).format(args.text(1).split('\n')),
  'locale.date': (args) => {
    const options = { ...dateFields[args.number(2)], timeZone: 'UTC' };
    return intl(Intl.DateTimeFormat, args, options).format(args.number(1) * DAY_MS);
  },
  'locale.first_weekday': (args) => {
    const locale = new Intl.Locale(args.text(0)) as Weeks;
    return String((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? MONDAY);
  },
  'locale.sorts_before': (args) =>
    intl(Intl.Collator, args).compare(args.text(1), args.text(2)) < 0 ? 'yes' : '',
  'locale.fold': (args) => folded(args.text(1)),
  'locale.letter_sizes': (args) =>
    lettersOf(args.text(1))
      .map((letter) => new TextEncoder().encode(letter).length)
      .join(' '),
};
