// Every game of five dice has the same screens. One is on the menu if it has a blurb here.
#include "ui/games/yahtzee/views.hpp"

#include "games/yahtzee/rules/yahtzee.hpp"
#include "ui/coach/emblem.hpp"
#include "ui/games/yahtzee/setup.hpp"

namespace chance::ui {
namespace {

using yahtzee::game_infos;

constexpr Tile advisor_tile(const yahtzee::Variant& variant, Message blurb) {
  return {variant.advisor.route, variant.advisor.title, blurb, draw_advisor_emblem,
          TileGroup::Coaching};
}

constexpr std::array yahtzee_tiles = {
    Tile{"daily", msg("Daily Yahtzee"), msg("The same dice for everyone today"), draw_daily_emblem,
         TileGroup::Together, msg("New every day")},
    Tile{"training", msg("Training"), msg("Your own mistakes, as puzzles"), draw_training_emblem,
         TileGroup::Coaching},
    advisor_tile(yahtzee::known::official, msg("The best move with real dice"))};

constexpr std::array yatzy_tiles = {
    advisor_tile(yahtzee::known::yatzy, msg("The best move on its fifteen boxes"))};

constexpr Tile dice_tile(const GameInfo& game) {
  if (game.id == "yahtzee") {
    // Translators: if X-Starting-Rules names one of its rule sets, as in German, give that name.
    const Message title = msg_in("tile", "Yahtzee");
    return {game.id,
            title,
            msg("13 rounds, with a perfect coach"),
            draw_yahtzee_emblem,
            TileGroup::Play,
            msg("With a coach")};
  }
  if (game.id == "yatzy")
    return tile_of(game, msg("The Scandinavian game, with pairs"), draw_yatzy_emblem);
  if (game.id == "yacht")
    return tile_of(game, msg("The older game, in 12 rounds"), draw_five_dice_emblem);
  return tile_of(game, {}, draw_five_dice_emblem, TileGroup::None);
}

constexpr std::span<const Tile> more_dice_tiles(const GameInfo& game) {
  if (game.id == "yahtzee") return yahtzee_tiles;
  return game.id == "yatzy" ? yatzy_tiles : std::span<const Tile>();
}

template <std::size_t Game>
struct DiceScreens {
  static std::unique_ptr<Screen> make_game_screen(Ui& ui, const app::App& app) {
    return make_dice_screen(ui, app, rules_of<yahtzee::FiveDice<Game>>);
  }
  static std::unique_ptr<Screen> make_advisor_screen(Ui& ui, const app::App& app) {
    return make_five_dice_advisor(ui, app, game_infos[Game]);
  }

  static constexpr yahtzee::GamePage page = yahtzee::variants_of(Game).front().advisor;
  static constexpr ListedScreen advisor = {page.route, page.title, "games", make_advisor_screen,
                                           true};
};

// Training serves every game, and is listed with the first. So is History's panel.
constexpr std::array yahtzee_screens = {
    DiceScreens<0>::advisor,
    ListedScreen{"training", msg("Training"), "games", make_training_screen, true}};

constexpr std::array dice_views = yahtzee::for_each_game([]<std::size_t Game>() {
  using Screens = DiceScreens<Game>;
  return GameViews{.tile = dice_tile(game_infos[Game]),
                   .make_screen = Screens::make_game_screen,
                   .draw_replay = draw_yahtzee_replay,
                   .odds = {draw_yahtzee_trial, 200},
                   .more_tiles = more_dice_tiles(game_infos[Game]),
                   .more_screens = Game == 0 ? yahtzee_screens : std::span(&Screens::advisor, 1),
                   .make_history_panel = Game == 0 ? make_skill_panel : nullptr,
                   .make_review = make_five_dice_review,
                   .form = yahtzee_form};
});

}  // namespace

const GameViews& five_dice_views(std::size_t game) { return dice_views[game]; }

}  // namespace chance::ui
