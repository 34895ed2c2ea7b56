// Inlined in the page's head, so that the splash is never painted in another theme than the player's.
import { storedSetting } from './home';
import { showTheme } from './theme';

showTheme(storedSetting('theme') || 'felt');
