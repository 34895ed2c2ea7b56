// A button for each game, and the dialog of its rules.
#include "ui/friends/game_choice.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"
#include "ui/games/registry.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

// Each game under each of its titles. Those for points are the best known, and come first.
std::vector<OfferedGame> games_for_friends() {
  std::vector<OfferedGame> games;
  for (const bool for_points : {true, false}) {
    for (const Rules* rules : all_games()) {
      const GameInfo& info = rules->info;
      if (!info.with_friends || info.scores_points != for_points) continue;
      games.push_back({rules, info.title, info.short_title});
      for (const OptionInfo& option : info.options) {
        for (std::size_t i = 0; const Message& title : option.titles) {
          const Option chosen{std::string(option.name), std::string(option.values[i++])};
          if (title != info.title) games.push_back({rules, title, title, chosen});
        }
      }
    }
  }
  return games;
}

}  // namespace

GameChoice::GameChoice(Ui& ui, const app::App& app) : Part(ui, app), games_(games_for_friends()) {
  choose(games_.front());
  const std::string_view starting = app::starting_rules();
  for (const OfferedGame& game : games_) {
    const std::string_view id = game.option.value.empty() ? game.rules->info.id : game.option.value;
    if (id == starting) choose(game);
  }
}

void GameChoice::choose(const OfferedGame& game) {
  game_ = game;
  lineup_ = {std::string(game.rules->info.id)};
  MakeHouseRulesView* const make = find_views(lineup_.game)->make_house_rules;
  house_rules_ = make != nullptr ? make(ui()) : nullptr;
  if (house_rules_) {
    lineup_.options = app().settings().get().lineup(game.rules->info).options;
    return;
  }
  for (const OptionInfo& option : game.rules->info.options) {
    option_of(lineup_, option.name) =
        option.name == game.option.name ? game.option.value : option.usual();
  }
}

std::vector<LineupForm::Question> GameChoice::questions() const {
  const GameViews* const views = find_views(lineup_.game);
  if (views == nullptr || views->form == nullptr) return {};
  return views->form(lineup_).questions;
}

void GameChoice::draw(Rect& room) {
  if (ui().is_roomy()) {
    draw_game_picture(ui().canvas(), room.cut_top(112, space::small), game_.rules->info.id);
  }
  const int count = static_cast<int>(games_.size());
  // An upright phone needs the height, to show Invite under a game in the list.
  const int columns = ui().shape() == Shape::Narrow ? 4 : 3;
  const int rows = (count + columns - 1) / columns;
  const Rect grid = room.cut_top(
      static_cast<float>(rows) * (size::touch + space::tiny) - space::tiny, space::small);
  {
    const auto group =
        ui().open({.role = Role::Group, .name = tr("Game"), .rect = grid, .look = "row"});
    for (int index = 0; const OfferedGame& game : games_) {
      if (button(ui(), grid.cell(index++, columns, rows, space::tiny),
                 {.id = concat("game-", game.rules->info.id, game.option.value),
                  .text = std::string(game.short_title),
                  .name = std::string(game.title),
                  .pressed = game.title == game_.title})) {
        choose(game);
      }
    }
  }
  size_ = std::min(size_, game_.rules->info.most_players);
  const Stepper seats{"players",
                      tr_n("{count} player", "{count} players", size_),
                      tr("Fewer players"),
                      tr("More players"),
                      size_,
                      2,
                      game_.rules->info.most_players};
  Rect row = room.cut_top(size::touch, space::tiny);
  const Rect brief = house_rules_ ? room.cut_top(font::small.line_height()) : Rect{};
  const auto group = row_group(ui(), row);
  const Button ask{"rules", tr("Rules")};
  const bool has_rules = house_rules_ || !questions().empty();
  const Rect rules_place = has_rules ? row.cut_right(button_width(ui(), ask), space::tiny) : Rect{};
  size_ = stepper(ui(), row, seats).value_or(size_);
  if (house_rules_) {
    label(ui(), brief, house_rules_->brief(lineup_.options),
          {.font = font::small.bold(),
           .colour = colour::gold,
           .align = Align::Right,
           .may_shorten = true});
  }
  if (!has_rules || !button(ui(), rules_place, ask)) return;
  choosing_rules_ = true;
  if (house_rules_) house_rules_->editor(lineup_).open();
}

void GameChoice::draw_dialog() {
  if (!choosing_rules_) return;
  if (house_rules_) {
    choosing_rules_ = house_rules_->editor(lineup_).draw(lineup_);
    return;
  }
  Dialog dialog(ui(), {"rules-dialog", tr("Rules"), rules_.height()}, choosing_rules_);
  rules_.draw(ui(), dialog.content(), [this](Rect& room) {
    for (const LineupForm::Question& question : questions()) {
      std::string& value = option_of(lineup_, question.option);
      value = draw_question(ui(), room, question, value);
    }
  });
}

}  // namespace chance::ui
