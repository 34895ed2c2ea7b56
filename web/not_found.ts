// The script of 404.html.

import { withFragment } from './escaped_hash';

const meant = withFragment(location.href);
if (meant) location.replace(meant);
