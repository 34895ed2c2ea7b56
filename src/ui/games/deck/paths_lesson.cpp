// Every way that a shuffle of three cards can go, each stacked on the order that it leads to.
#include <algorithm>

#include "base/text.hpp"
#include "ui/art/card_art.hpp"
#include "ui/games/deck/shuffle_lesson.hpp"
#include "ui/games/deck/views.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

class PathsLesson final : public ShuffleLesson {
  static constexpr int cards = 3;
  static constexpr int orders = 6;
  static constexpr int tallest_stack = 5;

  std::vector<deck::Path> paths() const { return deck::all_paths(kind(), cards); }
  int last_step() const override { return static_cast<int>(paths().size()); }

  // Its three values of j, with a dash where there is none to choose.
  std::string path_text(const deck::Path& path) const {
    const bool first_is_made = deck::choices(kind(), 0, cards) > 0;
    return concat(first_is_made ? concat(path[0]) : "–", ' ', path[1], ' ', path[2]);
  }

  static std::string order_text(const std::vector<int>& order) {
    const auto rank = [&order](int place) { return rank_index(card_from(order[place]).rank); };
    return concat(rank(0), ' ', rank(1), ' ', rank(2));
  }

  std::string sentence() const override {
    // In the order of deck::Shuffle.
    constexpr std::array morals = {
        "1 × 2 × 3 choices of j make 6 paths, one to each of the 6 orders. So every order is "
        "equally likely.",
        "With j less than i there are just 1 × 2 paths, so only 2 of the 6 orders can ever come "
        "up. No card stays where it began.",
        "3 × 3 × 3 choices of j make 27 paths, which cannot be shared evenly among 6 orders. "
        "Some get 5 and some 4, so it cannot be fair."};
    if (step() == 0) {
      return "Three cards have 6 orders. A path is one choice of j for each i, and all paths are "
             "equally likely. Will every order get as many?";
    }
    if (step() == last_step()) return morals[static_cast<int>(kind())];
    const deck::Path path = paths()[step() - 1];
    return concat("Path ", step(), " of ", last_step(), ": choosing ", path_text(path),
                  " for j turns A 2 3 into ", order_text(deck::order_after(path, cards)), '.');
  }

  float words_height() const override { return 78; }

  void draw_step(Ui& ui, Rect area, Rect& /*words*/, bool four_colour) const override {
    const std::vector<deck::Path> all = paths();
    const float gap = area.width > 500 ? space::large : space::tiny;
    area = area.centred(area.width, 0.7F * area.width);
    std::vector<int> order = {0, 1, 2};
    for (int index = 0; index < orders; ++index) {
      Rect column = area.column(index, orders, gap);
      const Font font = column.width > 72 ? font::heading : font::small.bold();
      const Rect share = column.cut_bottom(font.line_height(), 2);
      const Rect fan =
          column.cut_bottom(std::min(column.width * 0.82F, area.height / 4), space::tiny);
      for (int place = 0; place < cards; ++place) {
        draw_card(ui.canvas(), fan_place(fan, place, cards),
                  {.card = card_from(order[place]), .four_colour = four_colour});
      }
      int count = 0;
      for (int path = 0; path < step(); ++path) {
        if (deck::order_after(all[path], cards) != order) continue;
        const Rect chip = column.row(tallest_stack - ++count, tallest_stack, gap / 2);
        const bool latest = path == step() - 1 && step() < last_step();
        ui.canvas().fill(chip, latest ? colour::paper : colour::gold, space::tiny);
        ui.canvas().centred_text(chip.centre(), path_text(all[path]), font, colour::ink);
      }
      draw_label(ui, share, concat(count, '/', all.size()), {font, colour::text, Align::Centre});
      describe(ui, concat(order_text(order), ": ", count, " of ", counted(last_step(), "path")));
      std::next_permutation(order.begin(), order.end());
    }
  }
};

}  // namespace

std::unique_ptr<Lesson> make_paths_lesson(const Seed& /*seed*/) {
  return std::make_unique<PathsLesson>();
}

}  // namespace chance::ui
