// The pad's part of the New game dialog, and the dialog of the blank card.
#include "ui/games/pad/card_rules.hpp"

#include <algorithm>

#include "app/history/standings.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"
#include "games/pad/pad.hpp"
#include "ui/games/yahtzee/setup.hpp"
#include "ui/play/people_chips.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

// The dialog adds an option with no value for each question that it is about to ask.
Setup setup_of(const app::Lineup& lineup) {
  Setup setup{.options = lineup.options};
  std::erase_if(setup.options, [](const Option& option) { return option.value.empty(); });
  if (setup.option(pad::card_option).empty())
    setup.options.push_back({std::string(pad::card_option), std::string(pad::card_ids.front())});
  return setup;
}

std::string rules_in_brief(const Setup& setup, const pad::RoundCard& card) {
  if (card.farkle) return house_rules_in_brief(*card.farkle);
  const std::string_view name = setup.option(name_option);
  return name.empty() ? aim_of(card) : concat(name, " · ", aim_of(card));
}

}  // namespace

std::string aim_of(const pad::RoundCard& card) {
  // Translators: the score that ends a game: "To 10,000".
  const std::string target = card.target ? tr("To {target}", grouped(*card.target)) : "";
  if (!card.lowest_wins) return card.target ? target : tr("Highest wins");
  return card.target ? concat(tr("Lowest wins"), " · ", target) : tr("Lowest wins");
}

const char* rules_title(const pad::RoundCard& card) {
  return card.farkle ? tr("House rules") : tr("Name and rules");
}

LineupForm CardRules::form(const app::Lineup& lineup) {
  const Setup setup = setup_of(lineup);
  const pad::Card card = pad::card_of(setup);
  const auto* const boxes = std::get_if<pad::BoxCard>(&card);
  LineupForm form = card_form(boxes != nullptr ? &boxes->variant() : nullptr);
  std::vector<LineupForm::Choice>& cards = form.game->question.choices;
  cards.push_back(
      {pad::farkle_card, tr("Farkle"), tr("Six dice, and a total or a farkle each turn.")});
  cards.push_back({pad::blank_card, tr_in("scorecard", "Blank"),
                   tr("Rounds and running totals, for any other game.")});
  form.game->choose = [this](app::Lineup& changed, std::string_view id) {
    const auto rules = yahtzee::parse_rule_set(id);
    const std::string_view chosen = rules ? variant_of(*rules).game : id;
    changed.options = app().games().options_with(
        pad::Pad::info, {std::string(pad::card_option), std::string(chosen)});
    if (rules) choose_rules(changed, variant_of(*rules));
  };
  if (boxes != nullptr) return form;

  const auto& rounds = std::get<pad::RoundCard>(card);
  form.game->chosen = rounds.farkle ? pad::farkle_card : pad::blank_card;
  form.further = {rules_title(rounds), rules_in_brief(setup, rounds),
                  [this, setup] { open(setup); },
                  [this](app::Lineup& changed) {
                    if (auto options = draw()) changed.options = *std::move(options);
                    return is_open();
                  }};
  return form;
}

void CardRules::open(const Setup& setup) {
  if (setup.option(pad::card_option) == pad::farkle_card)
    return house_rules_.open(farkle::house_rules_of(setup));
  const pad::BlankRules rules = pad::blank_rules_of(setup);
  name_ = rules.name;
  target_ = rules.target ? concat(*rules.target) : "";
  lowest_wins_ = rules.lowest_wins;
  refused_ = false;
  blank_open_ = true;
}

void CardRules::close() {
  house_rules_.close();
  blank_open_ = false;
}

std::optional<std::vector<Option>> CardRules::draw() {
  if (house_rules_.is_open()) {
    if (const auto rules = house_rules_.draw(ui())) return pad::to_options(*rules);
  } else if (blank_open_) {
    if (const auto rules = draw_blank()) return to_options(*rules);
  }
  return std::nullopt;
}

std::optional<pad::BlankRules> CardRules::draw_blank() {
  Dialog dialog(ui(), {"blank-rules", tr("Name and rules"), flow_.height(), size::touch},
                blank_open_);
  bool submitted = false;
  const auto field = [&](Rect& room, const Field& asked, std::string& text, std::string_view note) {
    label(ui(), room.cut_top(space::huge, space::tiny), asked.name, {font::small.bold()});
    const FieldChange change =
        text_field(ui(), room.cut_top(size::touch, space::tiny), asked, text);
    flow_paragraph(ui(), room, note, {font::small, colour::text_muted});
    if (change.edited) refused_ = false;
    submitted = submitted || change.submitted;
  };
  flow_.draw(ui(), dialog.content(), [&](Rect& room) {
    field(room, {"game-name", tr("What are you playing?")}, name_,
          tr("A game with a name has standings of its own."));
    draw_known_games(room);
    const std::array<std::string, 2> ways = {tr("Highest wins"), tr("Lowest wins")};
    if (const auto picked = segmented(ui(), room.cut_top(size::touch, space::medium), "who-wins",
                                      tr("Who wins"), ways, lowest_wins_ ? 1 : 0))
      lowest_wins_ = picked == 1;
    field(room, {"game-target", tr("Target"), true}, target_,
          tr("The round in which someone reaches it is the last. With none, you say when the game "
             "ends."));
    if (refused_)
      flow_paragraph(ui(), room, typed_rules().error().message,
                     {.font = font::small, .colour = colour::coral, .may_shorten = true}, 0);
  });
  if (!button(ui(), dialog.footer(), primary_button("save-rules", tr("Use these rules"))) &&
      !submitted)
    return std::nullopt;
  const auto rules = typed_rules();
  blank_open_ = !rules;
  if (rules) return *rules;
  refused_ = true;
  ui().announce(rules.error().message);
  ui().scroll_to("blank-rules-content", flow_.height());
  return std::nullopt;
}

void CardRules::draw_known_games(Rect& room) {
  constexpr std::size_t most_offered = 6;
  std::vector<app::Contest> games = app::contests_in(app().history().games());
  std::erase_if(games, [](const app::Contest& game) { return game.name.empty(); });
  std::vector<std::string> names;
  for (const app::Contest& game : games) {
    if (names.size() < most_offered && std::ranges::count(names, game.name) == 0)
      names.push_back(game.name);
  }
  const auto tapped = people_chips(ui(), room, tr_in("games", "Played before"), names);
  if (!tapped) return;
  name_ = *tapped;
  lowest_wins_ = std::ranges::find(games, name_, &app::Contest::name)->lowest_wins;
}

Result<pad::BlankRules> CardRules::typed_rules() const {
  const auto name = pad::read_game_name(name_);
  if (!name) return name.error();
  pad::BlankRules rules{*name, lowest_wins_};
  if (trim(target_).empty()) return rules;
  rules.target = parse_grouped(target_, 1, most_score);
  if (rules.target) return rules;
  return refuse("A target is a number from 1 to {most}, in digits alone, not {text}.",
                grouped(most_score), in_quotes(target_));
}

}  // namespace chance::ui
