// Some mail and chat programs turn a link's # into %23, which makes its fragment part of the path.

/** The address that was meant, if that has happened to this one. */
export function withFragment(address: string): string | undefined {
  const parts = /^([^#]*?)%(?:25)*23((?:\/|%(?:25)*2F)[^#]*)/i.exec(address);
  return parts?.slice(1).join('#');
}
