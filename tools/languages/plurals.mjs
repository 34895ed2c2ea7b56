// The program asks Intl or ICU for a number's category, such as "many". A translator's editor
// numbers the forms by the header's Plural-Forms. This finds which form each category has.

const samples = [...Array(1200).keys(), 1e6, 2e6];

/**
 * The header's X-Plural-Categories: "one=0 many=1 other=1". Throws if the two rules disagree.
 *
 * @param {string} code @param {string} pluralForms "nplurals=2; plural=(n > 1);"
 */
export function pluralCategories(code, pluralForms) {
  const expression = pluralForms.match(/plural=([n\d\s()?:|&!=<>%]+);?$/)?.[1];
  if (!expression) throw new Error('Its header needs Plural-Forms.');
  const formOf = new Function('n', `return Number(${expression})`);
  const rules = new Intl.PluralRules(code);
  /** @type {Map<string, number>} */
  const forms = new Map();
  for (const count of samples) {
    const category = rules.select(count);
    if ((forms.get(category) ?? formOf(count)) !== formOf(count)) {
      throw new Error(`Its Plural-Forms and Unicode's rules disagree about ${count}.`);
    }
    forms.set(category, formOf(count));
  }
  return ['zero', 'one', 'two', 'few', 'many', 'other']
    .filter((category) => forms.has(category))
    .map((category) => `${category}=${forms.get(category)}`)
    .join(' ');
}
