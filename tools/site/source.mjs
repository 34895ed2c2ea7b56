// The link to the source code, which Settings shows where the host has given one.

/**
 * The address that CHANCE_SOURCE stands for; empty if it is not set.
 *
 * @param {string | undefined} setting
 */
export function sourceAddress(setting) {
  if (!setting) return '';
  const url = /^https?:\/\/[^\s/]\S*$/i.test(setting) && URL.canParse(setting) && new URL(setting);
  if (!url) throw new Error(`CHANCE_SOURCE must be an http or https address, not "${setting}".`);
  if (url.username || url.password) {
    throw new Error('CHANCE_SOURCE must hold no user name or password: every visitor can read it.');
  }
  return url.href;
}

/** The tags that tell the page. @param {string} address */
export function sourceTags(address) {
  const content = address.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  return address ? [`<meta name="source" content="${content}">`] : [];
}
