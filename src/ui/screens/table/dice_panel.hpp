// The table's dice, the Roll button, the result box and the recent sets.
#pragma once

#include <optional>
#include <string>

#include "base/memo.hpp"
#include "ui/kit/later.hpp"
#include "ui/screen.hpp"
#include "ui/screens/table/odds_link.hpp"
#include "ui/screens/table/other_dice.hpp"

namespace chance::ui {

// The least heights of the panel on a phone: with a heading and Roll on a line of its own, and not.
inline constexpr float dice_panel_height = 236;
inline constexpr float compact_dice_panel_height = 144;

class DicePanel final : Part {
 public:
  using Part::Part;

  // What it would like beyond those heights, for the recent sets and for many dice.
  float extra_height() const;
  bool is_compact(Rect rect) const;
  OddsLink experiment() const;

  void enter();
  void follow(app::App& app);
  void draw(Rect rect);
  // After all else on the screen.
  void draw_dialog();

 private:
  const app::TableDice& dice() const { return app().table_dice(); }
  bool has_recent_sets() const { return !app().settings().get().recent_dice.empty(); }
  std::optional<RollResult> result() const;
  void five_dice(Rect area, float tumble);
  void recent_sets(Rect row);
  Rect cut_way_in(Rect panel, Rect& room, Rect& sets);
  void way_to_other_dice(Rect rect);

  Later<OtherDice> other_{ui(), app(), make_other_dice};
  DiceDialog wanted_ = DiceDialog::None;  // until there is the code to open it
  Memo<double, int> named_chance_;
  int announced_roll_ = 0;
  bool awaits_luck_ = false;
};

}  // namespace chance::ui
