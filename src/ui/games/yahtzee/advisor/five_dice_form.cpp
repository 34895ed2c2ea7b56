// The Advisor's form for any game of five dice: a scorecard, and a rival's if there is one to beat.
#include <algorithm>

#include "app/yahtzee/advisor.hpp"
#include "base/message.hpp"
#include "games/yahtzee/coach/reason.hpp"
#include "games/yahtzee/entry.hpp"
#include "games/yahtzee/winning/win_coach.hpp"
#include "ui/coach/advisor.hpp"
#include "ui/games/yahtzee/coach/game_choice.hpp"
#include "ui/games/yahtzee/coach/wording.hpp"
#include "ui/games/yahtzee/scorecard/painter.hpp"
#include "ui/games/yahtzee/views.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using app::FiveDiceQuestion;
using app::TickedCard;

class FiveDiceForm final : public AdvisorForm, Part {
 public:
  FiveDiceForm(Ui& ui, const app::App& app, const GameInfo& game)
      : Part(ui, app), asked_{yahtzee::usual_rules(game.id)} {}

  app::Route route() const override { return asked_.route(); }
  app::Route blank() const override { return FiveDiceQuestion{asked_.rules}.route(); }

  Status read(const app::Route& route) override {
    const auto read = FiveDiceQuestion::from_route(variant().game, route);
    if (!read) return read.error();
    asked_ = *read;
    return {};
  }

  std::span<Face> dice() override { return asked_.dice; }

  Choices roll() const override {
    return {tr("These dice are the"),
            {tr("1st roll"), tr("2nd roll"), tr("3rd roll")},
            last_roll - asked_.rolls_left};
  }

  void set_roll(int chosen) override { asked_.rolls_left = last_roll - chosen; }

  // Each game has its own address, and so keeps its own cards.
  std::string draw_heading(Rect& row) override {
    const auto& games = yahtzee::game_infos;
    const auto shown = std::ranges::find(games, variant().game, &GameInfo::id) - games.begin();
    if (const auto game = choice_of_game(ui(), row, static_cast<std::size_t>(shown))) {
      ui().act(app::go({std::string(yahtzee::variants_of(*game).front().advisor.route)}));
    }
    return tr("Advisor");
  }

  std::vector<std::string> sheets() const override {
    return {tr_n("Scorecard ({count} open)", "Scorecard ({count} open)", asked_.card.open.size()),
            tr("Rival")};
  }

  void draw_sheet(Rect area, int sheet) override {
    sheet == own_sheet ? draw_own(area) : draw_rival(area);
  }

  Answer answer() override {
    // It is asked for at once, to be solved by the time that the dice are in.
    strategy_ = load_strategy(app().resources(), asked_.rules);
    if (auto obstacle = obstacle_in_cards()) return *obstacle;
    if (auto obstacle = obstacle_in_dice()) return *obstacle;
    if (strategy_ == nullptr) return solved_strategy(asked_.rules);
    const auto contest = asked_.contest();
    if (contest && !load_plan(app().resources(), *contest)) return ending_chances_of(*contest);
    situation_ = {asked_.rules, *asked_.card.standing(asked_.rules), asked_.dice,
                  asked_.rolls_left};
    moves_ = advise(*strategy_, situation_, contest, app().resources());
    return ranking_of(situation_, moves_,
                      contest ? std::optional(*asked_.card.points(asked_.rules)) : std::nullopt);
  }

  std::string reason() const override { return explain(*strategy_, situation_, moves_); }

  // After a box it is the rival's turn, and their card is about to change.
  FormPlace make(std::size_t move) override {
    asked_.follow(moves_[move].move);
    if (!asked_.rival || moves_[move].move.kind == yahtzee::Move::Kind::Keep) return {};
    return {rival_sheet};
  }

 private:
  static constexpr int own_sheet = 0;
  static constexpr int rival_sheet = 1;
  static constexpr int last_roll = yahtzee::rolls_per_turn - 1;

  const yahtzee::Variant& variant() const { return variant_of(asked_.rules); }

  static Obstacle lacking(std::string text, const char* remedy, const FormPlace& place) {
    return {std::move(text), false, remedy, [place] { return place; }};
  }

  std::optional<Obstacle> obstacle_in(const TickedCard& card, int sheet) const {
    const yahtzee::RuleSet rules = asked_.rules;
    const auto whose = [&](const Error& error) {
      return sheet == own_sheet ? error.message : tr("Your rival’s card: {fault}", error.message);
    };
    if (const auto standing = card.standing(rules); !standing) {
      if (!card.lacks_upper_total(rules)) return Obstacle{whose(standing.error()), true};
      return lacking(whose(standing.error()), tr("Enter the upper total"), {sheet, "upper"});
    }
    const Result<int> points = asked_.rival ? card.points(rules) : 0;
    if (points) return std::nullopt;
    if (!card.lacks_total(rules)) return Obstacle{whose(points.error()), true};
    return lacking(whose(points.error()), tr("Enter the total"),
                   {rival_sheet, sheet == own_sheet ? "own-total" : "rival-total"});
  }

  std::optional<Obstacle> obstacle_in_cards() const {
    if (auto obstacle = obstacle_in(asked_.card, own_sheet)) return obstacle;
    if (asked_.card.open.empty()) return Obstacle{tr("Every box is filled, so the game is over.")};
    if (!asked_.is_own_turn()) {
      return lacking(tr("On your turn, your rival has filled as many boxes as you, or one more."),
                     tr("Tick the rival’s boxes"), {rival_sheet, "rival-total"});
    }
    return asked_.rival ? obstacle_in(*asked_.rival, rival_sheet) : std::nullopt;
  }

  std::optional<Obstacle> obstacle_in_dice() const {
    const auto missing = std::ranges::count(asked_.dice, 0);
    if (missing == 0) return std::nullopt;
    if (missing < dice_count) {
      return Obstacle{tr_n("Enter {count} more die.", "Enter {count} more dice.", missing)};
    }
    if (asked_.card.open != variant().boxes) return Obstacle{tr("Enter your five dice.")};
    return Obstacle{
        tr("Playing {game} with real dice? Enter them, and the coach ranks every move. "
           "If the game has begun, first tick the filled boxes on the scorecard.",
           variant().name)};
  }

  void draw_card(Rect area, TickedCard& card, const Dice& dice) {
    const yahtzee::Situation shown{asked_.rules, {card.open, 0, card.yahtzee_scored}, dice};
    const Scorecards sheet{.cards = {app::CardModel(shown)},
                           .use = Scorecards::Use::Marking,
                           .upper_total = {{card.upper, !card.standing(asked_.rules)}}};
    const auto cell = draw_scorecards(ui(), area, sheet);
    if (cell && cell->kind == CardCell::Kind::Box) card.toggle(cell->box);
    if (cell && cell->kind == CardCell::Kind::Bonus) card.upper = cell->typed;
  }

  void draw_own(Rect area) {
    const auto region = ui().open({.role = Role::Region, .name = tr("Scorecard"), .rect = area});
    std::vector<yahtzee::RuleSet> offered;
    std::vector<std::string> titles;
    for (const yahtzee::Variant& each : yahtzee::variants) {
      if (each.game != variant().game || each.house_rule) continue;
      offered.push_back(*yahtzee::parse_rule_set(each.id));
      titles.emplace_back(each.title);
    }
    const Rect row = offered.size() > 1 ? area.cut_bottom(foot_height(), space::small) : Rect{};
    draw_card(area, asked_.card, asked_.dice);
    if (offered.size() == 1) return;
    const auto chosen =
        static_cast<int>(std::ranges::find(offered, asked_.rules) - offered.begin());
    if (const auto picked = segmented(ui(), row, "rules", tr("Rules"), titles, chosen)) {
      asked_.rules = offered[static_cast<std::size_t>(*picked)];
    }
  }

  void draw_rival(Rect area) {
    const auto region = ui().open({.role = Role::Region, .name = tr("Rival’s card"), .rect = area});
    if (!asked_.rival) return offer_rival(area);
    Rect row = area.cut_bottom(foot_height(), space::small);
    draw_card(area, *asked_.rival, {});

    const auto group = row_group(ui(), row);
    const Rect corner = row.cut_right(size::touch, space::small);
    draw_total(row.column(0, 2, space::small), {"own-total", tr("Your total")}, asked_.card);
    draw_total(row.column(1, 2, space::small), {"rival-total", tr("Rival’s total")}, *asked_.rival);
    if (button(ui(), corner, tool_button("no-rival", tr("Remove the rival"), Icon::Trash))) {
      asked_.rival.reset();
      asked_.card.total.clear();
    }
  }

  void draw_total(Rect place, Field field, TickedCard& card) {
    const Rect box = place.cut_right(size::main_action + space::small, space::tiny);
    draw_label(ui(), place, field.name, {font::small, colour::text, Align::Right});
    field.numeric = true;
    field.invalid = card.standing(asked_.rules) && !card.points(asked_.rules);
    text_field(ui(), box, field, card.total);
  }

  void offer_rival(Rect area) {
    const auto scope = panel(ui(), area);
    const std::string_view text =
        tr("The move that wins most often is not always the one that scores most. With your "
           "rival’s card, the coach plays to win.");
    const float width = std::min(400.0F, scope.content.width);
    Rect block = scope.content.centred(
        width, paragraph_height(ui(), width, text) + space::medium + size::touch);
    const Rect row = block.cut_bottom(size::touch, space::medium);
    paragraph(ui(), block, text, {.colour = colour::text_muted, .align = Align::Centre});
    const Button add{.id = "add-rival", .text = tr("Add the rival’s card"), .icon = Icon::Plus};
    if (button(ui(), row.centred(button_width(ui(), add), row.height), add)) {
      asked_.rival = {variant().boxes};
    }
  }

  float foot_height() const { return ui().shape() == Shape::Short ? 36 : size::touch; }

  FiveDiceQuestion asked_;

  // Of the latest answer.
  const yahtzee::Strategy* strategy_ = nullptr;
  yahtzee::Situation situation_;
  std::vector<yahtzee::RankedMove> moves_;
};

}  // namespace

std::unique_ptr<Screen> make_five_dice_advisor(Ui& ui, const app::App& app, const GameInfo& game) {
  return make_advisor_screen(ui, app, std::make_unique<FiveDiceForm>(ui, app, game));
}

}  // namespace chance::ui
