// What loads first: the code that the table can run. docs/architecture.md says how the rest is found.

/** The folders of src/ui that come first. All its others are later folders. */
export const firstFolders = [
  'ui',
  'ui/art',
  'ui/games',
  'ui/kit',
  'ui/screens',
  'ui/screens/table',
  'ui/widgets',
];

/** Functions of a later folder that the table calls all the same. */
export const firstFunctions = ['five_dice_views'];

/** The table has tiles for the games, so a function that takes this comes first, with all it uses. */
export const firstArgument = 'chance::ui::Emblem const&';

/** What the table never asks of a GameEntry or an Experiment. */
export const laterQuestions = [
  ...['choose', 'complete_move', 'describe_luck', 'describe_move', 'describe_position'],
  ...['hint', 'solve'],
  ...['conclusion', 'figures', 'report'],
];
