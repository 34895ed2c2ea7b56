// The two lessons on shuffling.
#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/deck/shuffles.hpp"
#include "ui/art/card_art.hpp"
#include "ui/games/deck/views.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

// What they share: a choice of shuffle, a step to be at, and its buttons.
class ShuffleLesson : public Lesson {
 public:
  void draw(Ui& ui, Rect area, Rect bar, bool four_colour_deck) final {
    constexpr float choice_height = 36;
    constexpr float least_words_width = 260;
    const bool beside = area.width > 1.5F * area.height;
    const bool large = area.width >= 900;
    draw_choice(ui, beside ? bar.cut_right(std::min(bar.width * 0.52F, 440.0F), space::small)
                           : area.cut_top(choice_height, space::small));
    Rect words = beside ? area.cut_right(std::max(area.width * 0.4F, least_words_width),
                                         large ? 2 * space::huge : space::medium)
                        : area.cut_bottom(words_height() * (ui.is_roomy() ? 2 : 1), space::tiny);
    if (large) words = words.centred(words.width, 260);
    draw_step(ui, area, words, four_colour_deck);
    paragraph(ui, words, sentence(), {large ? Font{font::heading.size} : font::small});
    draw_buttons(ui, bar.cut_left(std::min(bar.width, 520.0F)));
  }

 protected:
  // The Ace of Spades, the 2 of Hearts and so on: a card shows where it began.
  static Card card_from(int place) {
    return {place % 2 == 0 ? Suit::Spades : Suit::Hearts, static_cast<Rank>(place + 1)};
  }

  deck::Shuffle kind() const { return kind_; }
  int step() const { return step_; }    // from 0
  int round() const { return round_; }  // how often it has been started again

  virtual int last_step() const = 0;
  virtual std::string sentence() const = 0;
  // Cuts from `words` whatever goes above the sentence.
  virtual void draw_step(Ui& ui, Rect picture, Rect& words, bool four_colour) const = 0;
  // The height that `words` needs under the picture, on a phone held upright.
  virtual float words_height() const = 0;

 private:
  void draw_choice(Ui& ui, Rect rect) {
    const std::array<std::string, 3> names = {tr("Fisher–Yates"), tr("Off by one"), tr("Any card")};
    const auto chosen = segmented(ui, rect, "lesson-shuffle", tr_in("noun", "Shuffle"), names,
                                  static_cast<int>(kind_));
    if (!chosen) return;
    kind_ = deck::shuffle_kinds[*chosen];
    step_ = 0;
  }

  void draw_buttons(Ui& ui, Rect rect) {
    const Ui::Scope group = row_group(ui, rect, tr("Go through it"));
    const bool ended = step_ == last_step();
    const auto tool = [&](Rect place, const char* id, const char* name, Icon icon, bool disabled) {
      return button(ui, place, tool_button(id, name, icon).disabled_if(disabled));
    };
    const Rect again = rect.cut_right(size::touch, space::small);
    const Rect skip = rect.cut_right(size::touch, space::small);
    const int before = step_;
    if (tool(rect.cut_left(size::touch, space::small), "lesson-back", tr("Step back"), Icon::Back,
             step_ == 0) ||
        ui.key("ArrowLeft")) {
      step_ = std::max(step_ - 1, 0);
    }
    const Button next = primary_button("lesson-step", tr_in("verb", "Step")).disabled_if(ended);
    if (button(ui, rect, next) || ui.key("ArrowRight")) step_ = std::min(step_ + 1, last_step());
    if (tool(skip, "lesson-skip", tr("Skip to end"), Icon::Skip, ended)) step_ = last_step();
    if (tool(again, "lesson-again", tr("Start again"), Icon::Restart, step_ == 0)) {
      step_ = 0;
      ++round_;
    }
    if (step_ != before) ui.announce(sentence());
  }

  deck::Shuffle kind_ = deck::Shuffle::FisherYates;
  int step_ = 0;
  int round_ = 0;
};

// A shuffle of five cards, one line of its algorithm at a time.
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
    if (line() == None) return tr("Five cards lie in order, at places 0 to 4. Press Step.");
    if (line() == Loop) return tr("i is {place}.", i());
    if (choices() == 0) return tr("No place is less than 0, so there is no j and no swap.");
    if (line() == Pick) {
      return choices() == 1 ? tr("j can only be 0.")
                            : tr("j could be 0 to {last}. It is {place}.", choices() - 1, j());
    }
    const auto name = [this](int place) { return card_name(card_from(order()[place])); };
    const std::string swap =
        i() == j() ? tr("j is i, so this card stays where it is: {card}.", name(i()))
                   : tr("These two change places: {first} and {second}.", name(j()), name(i()));
    return step() == last_step() ? concat(swap, ' ', tr("The shuffle is done.")) : swap;
  }

  float words_height() const override { return 122; }

  void draw_step(Ui& ui, Rect picture, Rect& words, bool four_colour) const override {
    draw_cards(ui, picture, four_colour);
    // In the order of deck::Shuffle.
    constexpr std::array picks = {msg("j = random integer from 0 to i"),
                                  msg("j = random integer less than i"),
                                  msg("j = random integer less than n")};
    const std::array<Message, Lines> code = {msg("for i from 0 up to n − 1 do:"),
                                             picks[static_cast<int>(kind())],
                                             msg("swap items[i] with items[j]")};
    const Font font = words.height > 200 && words.width >= 360 ? font::heading : font::small.bold();
    for (int index = 0; index < Lines; ++index) {
      Rect row = words.cut_top(font.size * 1.7F);
      const bool current = index == line();
      ui.canvas().fill(row, current ? colour::chosen : colour::chrome, current ? space::tiny : 0);
      row.cut_left(index == Loop ? font.size / 2 : font.size * 1.25F);
      label(ui, row, code[index], {font, current ? colour::on_chosen : colour::text_muted});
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
        ui.canvas().fill(mark, is_i ? colour::gold_face : colour::blue_face, row / 2);
        ui.canvas().centred_text(
            mark.centre(), concat(is_i ? "i" : "j", is_i && is_j ? " = j" : ""), font, colour::ink);
      }
      ++place;
    }
    ui.add({.role = Role::Image, .name = tr("Cards: {cards}", join(names, ", ")), .rect = area});
  }

  odds::TrialStream luck_;
};

// Every way that a shuffle of three cards can go, each stacked on the order that it leads to.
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
        msg("1 × 2 × 3 choices of j make 6 paths, one to each of the 6 orders. So every order is "
            "equally likely."),
        msg("With j less than i there are just 1 × 2 paths, so only 2 of the 6 orders can ever "
            "come "
            "up. No card stays where it began."),
        msg("3 × 3 × 3 choices of j make 27 paths, which cannot be shared evenly among 6 orders. "
            "Some get 5 and some 4, so it cannot be fair.")};
    if (step() == 0) {
      return tr(
          "Three cards have 6 orders. A path is one choice of j for each i, and all paths are "
          "equally likely. Will every order get as many?");
    }
    if (step() == last_step()) return morals[static_cast<int>(kind())].text();
    const deck::Path path = paths()[step() - 1];
    return tr("Path {number} of {all}: choosing {choices} for j turns {before} into {after}.",
              step(), last_step(), path_text(path), order_text({0, 1, 2}),
              order_text(deck::order_after(path, cards)));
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
        ui.canvas().fill(chip, latest ? colour::chosen : colour::gold_face, space::tiny);
        ui.canvas().centred_text(chip.centre(), path_text(all[path]), font,
                                 latest ? colour::on_chosen : colour::ink);
      }
      draw_label(ui, share, concat(count, '/', all.size()), {font, colour::text, Align::Centre});
      describe(ui, tr_n("{order}: {some} of {count} path", "{order}: {some} of {count} paths",
                        last_step(), order_text(order), count));
      std::next_permutation(order.begin(), order.end());
    }
  }
};

}  // namespace

std::unique_ptr<Lesson> make_steps_lesson(const Seed& seed) {
  return std::make_unique<StepsLesson>(seed);
}

std::unique_ptr<Lesson> make_paths_lesson(const Seed& /*seed*/) {
  return std::make_unique<PathsLesson>();
}

}  // namespace chance::ui
