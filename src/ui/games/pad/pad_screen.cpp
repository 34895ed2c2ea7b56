// The score pad: a card, and the keys that write on it.
#include <algorithm>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/pad/rounds.hpp"
#include "games/pad/undo.hpp"
#include "games/registry.hpp"
#include "ui/games/pad/box_table.hpp"
#include "ui/games/pad/card_rules.hpp"
#include "ui/games/pad/pad_help.hpp"
#include "ui/games/pad/pad_result.hpp"
#include "ui/games/pad/players_dialog.hpp"
#include "ui/games/pad/round_table.hpp"
#include "ui/games/pad/score_entry.hpp"
#include "ui/games/pad/value_sheet.hpp"
#include "ui/games/pad/views.hpp"
#include "ui/play/game_heading.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using pad::Pad;

class PadScreen final : public Screen {
 public:
  using Screen::Screen;

  void enter() override { game_.enter(); }

  void follow(app::App& app) override {
    const app::News& news = game_.follow(app);
    if (news.opened) {
      values_.close();
      entry_.choose(std::nullopt);
      players_.close();
      rules_.close();
      editing_rules_ = false;
      latest_.reset();
      result_first_ = false;
    }
    if (news.changed) {
      turned_to_.reset();
      undoing_ = pad::undoing_move(match());
    }
    if (news.first_move) tell_move();
    if (news.ended) {
      result_first_ = true;
      players_.close();
      values_.close();
      entry_.choose(std::nullopt);
    }
  }

  void draw(Rect area) override {
    const PadView view(match(), match().position());
    if (heading_.draw(area, heading(view))) game_.play(Pad::format(*undoing_));
    if (view.is_over() && result_first_ && !has_room_for_result(area)) {
      result_first_ = !draw_pad_result(game_, area, false);
    } else if (view.pad.boxes() != nullptr) {
      draw_boxes(area, view);
    } else {
      draw_rounds(area, view);
    }
    if (view.is_over()) game_.throw_confetti(area.centre());
    players_.draw(view, heading_.known_people());
    if (editing_rules_) edit_rules();
    heading_.draw_dialogs(
        {.how_to_play = pad_help(view.pad),
         .form = [this](const app::Lineup& lineup) { return rules_.form(lineup); },
         .more = more_actions(view)});
  }

 private:
  const Match& match() const { return game_.match(); }

  bool has_room_for_result(Rect area) const { return ui().is_roomy() && area.is_wide(); }

  void draw_result_by_card(Rect rect, const PadView& view, bool whole) {
    if (whole) {
      draw_pad_result(game_, rect, true);
    } else if (draw_brief_result(game_, rect, view)) {
      result_first_ = true;
    }
  }

  HeadingContent heading(const PadView& view) const {
    HeadingContent content;
    if (const pad::RoundCard* const card = view.pad.rounds()) {
      content.note = content.short_note = aim_of(*card);
      if (!card->farkle && pad::blank_rules_of(match().setup()).name.empty())
        content.title = tr("Blank pad");
    }
    content.tool =
        tool_button("undo", tr("Undo"), Icon::Undo, ui().is_roomy()).disabled_if(!undoing_);
    content.tool->emphasis = Emphasis::Quiet;
    return content;
  }

  std::vector<MoreAction> more_actions(const PadView& view) {
    std::vector<MoreAction> actions = {
        {"more-players", tr("Join or leave"), Icon::People, [this] { players_.open(); }}};
    if (view.pad.rounds() == nullptr) return actions;
    actions.push_back(
        {"more-rules", rules_title(*view.pad.rounds()), Icon::Settings, [this] { open_rules(); }});
    using enum pad::Move::Kind;
    if (view.pad.closed) {
      actions.push_back({"more-resume", tr("Play on"), Icon::Restart,
                         [this] { game_.play(Pad::format({Resume})); }});
    } else if (!view.is_over()) {
      actions.push_back({"more-finish", tr("Finish the game"), Icon::Trophy,
                         [this] { game_.play(Pad::format({Finish})); }});
    }
    return actions;
  }

  void tell_move() {
    const PadView view(match(), match().position());
    const std::string& text = match().record().moves.back();
    const pad::Move move = *Pad::parse(text);
    const Seated now{match().position(), match().display_names()};
    const std::string made = entry_of(match().rules()).describe_move(now, move.seat, text);
    std::string said =
        move.kind == pad::Move::Kind::Write
            // Translators: {move} is a sentence without its full stop: "Ann scores 12 in Fours".
            ? tr("{move}. Total {points}.", made, signed_grouped(view.total(move.seat)))
            : tr("{move}.", made);
    if (!view.is_over() && view.seats.size() > 1)
      said += concat(' ', tr("{name} is next.", now.name(*view.now.next)));
    ui().announce(said);
    const bool is_farkle =
        view.pad.rounds() != nullptr && view.pad.rounds()->farkle && move.points == 0;
    ui().sound(is_farkle ? app::Sound::Lose : app::Sound::Score);
  }

  void draw_boxes(Rect area, const PadView& view) {
    // Another tab may have taken its player away.
    if (values_.cell() && std::ranges::count(view.seats, values_.cell()->seat) == 0)
      values_.close();
    if (view.is_over()) {
      const bool whole = has_room_for_result(area);
      const Rect place = area.is_wide() ? area.cut_right(whole ? 340 : 148, ui().gap())
                                        : area.cut_bottom(58, space::tiny);
      draw_result_by_card(place, view, whole);
    } else if (view.seats.size() > 1) {
      describe(ui(), tr("Next: {name}", match().display_name(*view.now.next)));
    }
    const BoxTable table{true, values_.cell() ? values_.cell() : latest_, values_.place()};
    if (const auto press = draw_box_table(ui(), area, view, table, turned_to_)) {
      values_.close();
      if (press->kind == PadPress::Kind::Cell) values_.open(ui(), view, press->place);
      follow_press(*press, view);
    }

    const std::optional<pad::Place> open = values_.cell();
    const auto move = values_.draw(ui(), view);
    // Also when it has moved on from the cell that opened it.
    if (open && !values_.cell()) ui().focus(box_cell_id(view, *open));
    if (!move) return;
    game_.play(Pad::format(*move));
    latest_ = open;
  }

  void draw_rounds(Rect area, const PadView& view) {
    const bool whole = has_room_for_result(area);
    const Rect side = cut_keys_place(area, view);
    if (entry_.follow_arrows(ui(), view)) turned_to_.reset();
    if (const auto press =
            draw_round_table(ui(), area, view, {true, entry_.place(view)}, turned_to_)) {
      if (press->kind == PadPress::Kind::Cell) entry_.choose(press->place);
      follow_press(*press, view);
    }
    if (!entry_.place(view))
      return draw_result_by_card({side.x, side.y, side.width, whole ? area.height : side.height},
                                 view, whole);

    const auto move = entry_.draw(ui(), side, view, offer_at(view));
    if (entry_.took_offer() && view.pad.is_blank()) open_rules();
    if (entry_.took_offer() && !view.pad.is_blank())
      game_.play(Pad::format({pad::Move::Kind::Finish}));
    if (!move) return;
    if (view.pad.at({move->seat, *move->line}).points != move->points)
      game_.play(Pad::format(*move));
    entry_.choose(std::nullopt);
  }

  // The rules before the first score, and between rounds the end of a game that has no other.
  static std::optional<Button> offer_at(const PadView& view) {
    const pad::RoundCard& card = *view.pad.rounds();
    if (view.pad.is_blank())
      return Button{"to-rules", tr("Rules"), rules_title(card), Icon::Settings};
    if (card.target || !check_finish(view.pad)) return std::nullopt;
    return Button{"finish", tr_in("verb", "Finish"), tr("Finish the game"), Icon::Trophy};
  }

  // Under the card, or on a wide screen beside it.
  Rect cut_keys_place(Rect& area, const PadView& view) const {
    constexpr float tallest = 340;
    if (area.is_wide()) {
      area = area.centred(1180, area.height);
      Rect side = area.cut_right(ui().is_roomy() ? 380 : 272, ui().gap());
      return side.cut_top(std::min(side.height, tallest));
    }
    // Rows and keys grow together, until the rows are tall enough.
    const float spare =
        area.height - ui().gap() - least_round_table_height(view) - ScoreEntry::least_height;
    const float left = area.height - ui().gap() - most_round_table_height(view);
    const float height =
        std::min(std::max(ScoreEntry::least_height + std::max(0.0F, spare) / 4, left), tallest);
    return area.cut_bottom(height, ui().gap()).centred(520, height);
  }

  void follow_press(const PadPress& press, const PadView& view) {
    if (press.kind == PadPress::Kind::Name) players_.ask_for_name(press.place.seat);
    if (press.kind != PadPress::Kind::Corner) return;
    if (!view.adds_at_once()) return players_.open();
    app::Lineup lineup = app::next_lineup(match());
    add_default_player(lineup);
    game_.start(std::move(lineup));
  }

  void open_rules() {
    rules_.open(match().setup());
    editing_rules_ = true;
  }

  void edit_rules() {
    auto options = rules_.draw();
    editing_rules_ = rules_.is_open();
    if (!options) return;
    game_.change([options = *std::move(options)](app::App& app, app::GameSession& session) {
      if (const Status changed = session.change_options(options); !changed)
        return app.notices().warn(changed.error().message);
      app.games().remember(app::next_lineup(session.match()));
    });
  }

  OpenGame game_{ui(), app(), rules_of<Pad>};
  GameHeading heading_{game_};
  PlayersDialog players_{game_};
  CardRules rules_{ui(), app()};
  bool editing_rules_ = false;  // of this game, and not of the next
  ValueSheet values_;
  ScoreEntry entry_;
  std::optional<pad::Place> latest_;  // the box that was written last
  std::optional<int> turned_to_;      // the seat or round that has been brought into view
  std::optional<pad::Move> undoing_;
  bool result_first_ = false;  // in place of the card, where there is no room for both
};

}  // namespace

std::unique_ptr<Screen> make_pad_screen(Ui& ui, const app::App& app) {
  return std::make_unique<PadScreen>(ui, app);
}

}  // namespace chance::ui
