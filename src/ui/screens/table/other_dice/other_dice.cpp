// Any dice on the table, and the dialogs to choose them, see their odds and check them.
#include "ui/screens/table/other_dice.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/dice/dice_chooser.hpp"
#include "ui/dice/throw_view.hpp"
#include "ui/screens/table/other_dice/roll_chart.hpp"
#include "ui/screens/table/other_dice/roll_check.hpp"
#include "ui/screens/table/other_dice/roll_luck.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

// Three figures side by side, each under its caption.
void luck_figures(Ui& ui, Rect row, const dice::Distribution& odds, int total) {
  const std::string shown = signed_grouped(total);
  const std::array<std::pair<std::string, double>, 3> figures = {
      {{tr("{total} or less", shown), odds.at_most(total)},
       {tr("Exactly {total}", shown), odds.chance(total)},
       {tr("{total} or more", shown), odds.at_least(total)}}};
  for (int index = 0; const auto& [caption, chance] : figures) {
    Rect cell = row.column(index++, 3, space::tiny);
    ui.add({.name = tr("{what}: {chance}", caption, chance_text(chance)), .rect = cell});
    draw_label(ui, cell.cut_top(cell.height * 0.42F), caption,
               {.font = font::small,
                .colour = colour::text_muted,
                .align = Align::Centre,
                .may_shorten = true});
    draw_label(ui, cell, chance_text(chance),
               {font::heading, index == 3 ? colour::gold : colour::text, Align::Centre});
  }
}

class AnyDice final : public OtherDice, Part {
 public:
  using Part::Part;

  void follow(app::App& app) override {
    if (dice().address_has_other_set()) app.table_dice().take_set_from_address();
    luck_.follow();
  }

  void draw_dice(Rect area, float tumble) override {
    const app::TableDice::Roll* const latest = dice().latest();
    ThrowView view{dice().set()};
    if (latest != nullptr) {
      view.thrown = &latest->thrown;
      view.tumble = tumble;
      view.variant = dice().serial();
      view.lying = &latest->held;
    }
    if (dice().can_hold()) view.held = &dice().held();
    if (const auto place = throw_view(ui(), area, view)) {
      ui().act([at = *place](app::App& app) { app.table_dice().toggle_hold(at); });
    }
  }

  RollResult result() const override { return luck_.result(); }

  void open(DiceDialog dialog) override {
    dialog_ = dialog;
    chooser_.start_from(dice().set());
    cursor_ = {};
  }

  void draw_dialog() override {
    bool stays_open = true;
    switch (dialog_) {
      case DiceDialog::None: break;
      case DiceDialog::Choose: choose_dialog(stays_open); break;
      case DiceDialog::Odds: odds_dialog(stays_open); break;
      case DiceDialog::Check: check_.draw(stays_open); break;
    }
    if (!stays_open) dialog_ = DiceDialog::None;
  }

 private:
  const app::TableDice& dice() const { return app().table_dice(); }

  void check_button(Rect rect, bool worded) {
    if (button(ui(), rect, tool_button("check-dice", tr("Check the dice"), Icon::Shield, worded)))
      dialog_ = DiceDialog::Check;
  }

  void choose_dialog(bool& stays_open) {
    Dialog dialog(ui(),
                  {"choose-dice", tr("Choose dice"), chooser_flow_.height(), size::main_action},
                  stays_open);
    bool chosen = false;
    chooser_flow_.draw(ui(), dialog.content(), [&](Rect& room) { chosen = chooser_.draw(room); });

    Rect footer = dialog.footer();
    const auto row = row_group(ui(), footer);
    const Rect check_place = footer.cut_left(size::main_action, space::small);
    const dice::Expression* const set = chooser_.choice();
    const std::string text = set != nullptr ? set->text() : "";
    constexpr std::size_t longest = 16;
    const std::string words = text.empty() || text.size() > longest
                                  ? tr("Roll these")
                                  : tr_in("verb", "Roll {dice}", dice::set_name(text));
    chosen =
        button(ui(), footer, primary_button("roll-chosen", words).disabled_if(set == nullptr)) ||
        chosen;
    check_button(check_place, false);
    if (!chosen || set == nullptr) return;
    stays_open = false;
    ui().focus("roll");
    ui().act([set = *set](app::App& app) {
      app.table_dice().choose(set);
      app.table_dice().roll();
    });
  }

  void odds_dialog(bool& stays_open) {
    const app::TableDice::Roll* const roll = dice().latest();
    stays_open = roll != nullptr;
    if (roll == nullptr) return;
    Dialog dialog(ui(), {"roll-odds-dialog", tr("The odds"), odds_flow_.height()}, stays_open);
    odds_flow_.draw(ui(), dialog.content(), [&](Rect& room) {
      const dice::Distribution* const odds = luck_.odds();
      const float height = std::clamp(ui().viewport().height - 290, 170.0F, 320.0F);
      if (odds == nullptr) {
        flow_paragraph(ui(), room, luck_.waiting_text());
      } else if (dice().is_five_dice()) {
        chart(ui(), room.cut_top(std::max(height, 210.0F), space::small), results_chart(*roll),
              cursor_);
      } else {
        luck_figures(ui(), room.cut_top(48, space::small), *odds, roll->thrown.total);
        chart(ui(), room.cut_top(height, space::small), totals_chart(*odds, roll->thrown.total),
              cursor_);
      }
      if (odds != nullptr) caption(room, *roll, *odds);
      check_button(room.cut_top(size::touch), true);
    });
  }

  void caption(Rect& room, const app::TableDice::Roll& roll, const dice::Distribution& odds) {
    std::string text = dice::set_name(dice().set_text());
    if (const int held = roll.held_count(); held > 0)
      text += " · " + tr_n("{count} held", "{count} held", held);
    text += concat(" · ", tr("Total {total}", signed_grouped(roll.thrown.total)), " · ",
                   tr("Average {mean}", with_minus_sign(decimal(odds.mean(), 1))));
    flow_paragraph(ui(), room, text,
                   {.font = font::small,
                    .colour = colour::text_muted,
                    .align = Align::Centre,
                    .may_shorten = true},
                   space::medium);
  }

  DiceDialog dialog_ = DiceDialog::None;
  RollLuck luck_{ui(), app()};
  DiceChooser chooser_{ui()};
  RollCheck check_{ui(), app()};
  Flow chooser_flow_;
  Flow odds_flow_;
  ChartCursor cursor_;
};

}  // namespace

std::unique_ptr<OtherDice> make_other_dice(Ui& ui, const app::App& app) {
  auto other = std::make_unique<AnyDice>(ui, app);
  ui.motion().redraw();  // so that it follows the app before a frame is shown
  return other;
}

}  // namespace chance::ui
