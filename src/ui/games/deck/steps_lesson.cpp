// A shuffle of five cards, one line of its algorithm at a time.
#include <algorithm>

#include "base/text.hpp"
#include "ui/art/card_art.hpp"
#include "ui/games/deck/shuffle_lesson.hpp"
#include "ui/games/deck/views.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

class StepsLesson final : public ShuffleLesson {
 public:
  explicit StepsLesson(const Seed& seed) : luck_(seed, "lesson:steps") {}

 private:
  static constexpr int cards = 5;
  enum Line : std::int8_t { None = -1, Loop, Pick, Swap, Lines };

  // Step 0 comes before the loop. Each turn of the loop then has a step for each line.
  int last_step() const override { return cards * Lines; }
  int line() const { return step() == 0 ? None : (step() - 1) % Lines; }
  int i() const { return std::max(step() - 1, 0) / Lines; }
  int j() const { return path()[i()]; }
  int choices() const { return deck::choices(kind(), i(), cards); }
  std::vector<int> order() const { return deck::order_after(path(), step() / Lines); }

  deck::Path path() const {
    odds::TrialStream luck = luck_;
    luck.begin(round());
    return deck::random_path(kind(), cards, luck);
  }

  std::string sentence() const override {
    if (line() == None) return "Five cards lie in order, at places 0 to 4. Press Step.";
    if (line() == Loop) return concat("i is ", i(), '.');
    if (choices() == 0) return "No place is less than 0, so there is no j and no swap.";
    if (line() == Pick) {
      return choices() == 1 ? "j can only be 0."
                            : concat("j could be 0 to ", choices() - 1, ". It is ", j(), '.');
    }
    const auto name = [this](int place) { return rank_name(card_from(order()[place]).rank); };
    return concat(i() == j() ? concat("j is i, so the ", name(i()), " stays where it is.")
                             : concat("The ", name(j()), " and the ", name(i()), " change places."),
                  step() == last_step() ? " The shuffle is done." : "");
  }

  float words_height() const override { return 122; }

  void draw_step(Ui& ui, Rect picture, Rect& words, bool four_colour) const override {
    draw_cards(ui, picture, four_colour);
    constexpr std::array picks = {"from 0 to i", "less than i", "less than n"};
    const std::array<std::string, Lines> code = {
        "for i from 0 up to n − 1 do:",
        concat("j = random integer ", picks[static_cast<int>(kind())]),
        "swap items[i] with items[j]"};
    const Font font = words.height > 200 && words.width >= 360 ? font::heading : font::small.bold();
    for (int index = 0; index < Lines; ++index) {
      Rect row = words.cut_top(font.size * 1.7F);
      const bool current = index == line();
      ui.canvas().fill(row, current ? colour::paper : colour::chrome, current ? space::tiny : 0);
      row.cut_left(index == Loop ? font.size / 2 : font.size * 1.25F);
      label(ui, row, code[index], {font, current ? colour::ink : colour::text_muted});
    }
    words.cut_top(font.size / 2);
  }

  // Above the cards are their places, lit where j may fall, and under them are i and j.
  void draw_cards(Ui& ui, Rect area, bool four_colour) const {
    const float row = std::clamp(area.height / 6, 22.0F, 44.0F);
    const Font font = row < 32 ? font::body.bold() : font::title;
    area = area.centred(area.width, area.width / cards / card_aspect + 2 * row);
    const Rect places = area.cut_top(row, space::tiny);
    const Rect marks = area.cut_bottom(row, space::tiny);
    const bool picked = line() >= Pick && choices() > 0;
    std::vector<std::string> names;
    for (int place = 0; const int from : order()) {
      const auto cell = [place](Rect strip) { return strip.column(place, cards, space::small); };
      if (picked && place < choices()) ui.canvas().fill(cell(places), colour::line, space::tiny);
      ui.canvas().centred_text(cell(places).centre(), concat(place), font, colour::text);
      const Rect rect = ui.motion().glide(concat("lesson-card-", from), cell(area)).rect;
      draw_card(ui.canvas(), rect, {.card = card_from(from), .four_colour = four_colour});
      names.emplace_back(rank_name(card_from(from).rank));

      const bool is_i = line() != None && place == i();
      const bool is_j = picked && place == j();
      if (is_i || is_j) {
        const Rect mark = cell(marks).centred(row * 2.2F, row);
        ui.canvas().fill(mark, is_i ? colour::gold : colour::focus, row / 2);
        ui.canvas().centred_text(
            mark.centre(), concat(is_i ? "i" : "j", is_i && is_j ? " = j" : ""), font, colour::ink);
      }
      ++place;
    }
    ui.add({.role = Role::Image, .name = "Cards: " + join(names, ", "), .rect = area});
  }

  odds::TrialStream luck_;
};

}  // namespace

std::unique_ptr<Lesson> make_steps_lesson(const Seed& seed) {
  return std::make_unique<StepsLesson>(seed);
}

}  // namespace chance::ui
