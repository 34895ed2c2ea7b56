// The 36 ways that two dice can fall: as a grid, and stacked by their totals into the triangle.
#include <algorithm>
#include <cstdlib>
#include <vector>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/art/die_art.hpp"
#include "ui/chart/parts.hpp"
#include "ui/games/dice/views.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr int way_count = face_count * face_count;
constexpr int least_sum = 2;
constexpr int most_sum = 2 * face_count;
constexpr int sum_count = most_sum - least_sum + 1;

struct Way {
  int first;
  int second;

  static Way at(int index) { return {index / face_count + 1, index % face_count + 1}; }
  int total() const { return first + second; }
};

int ways_to_make(int total) { return face_count - std::abs(total - face_count - 1); }

// The first die goes down the left, and the second along the top.
class WaysGrid {
 public:
  explicit WaysGrid(Rect area) : square_(area.centred(480, 480).fitted(1)) {}

  Rect bounds() const { return square_; }
  // A face of 0 gives the place of the other die's picture.
  Rect place(Way way) const {
    return square_.cell(way.first * lines + way.second, lines, lines).inset(square_.width / 200);
  }

  int total_at(Point point) const {
    const auto face = [this](float offset) {
      return std::clamp(static_cast<int>(offset / square_.width * lines), 1, face_count);
    };
    return face(point.x - square_.x) + face(point.y - square_.y);
  }

 private:
  static constexpr int lines = face_count + 1;

  Rect square_;
};

// Each stack stands on its total.
class WayStacks {
 public:
  explicit WayStacks(Rect area) : area_(area.centred(720, area.width * 0.75F)) {}

  Rect bounds() const { return area_; }
  Rect foot(int total) const { return cell(total, 0); }
  Rect place(Way way) const {
    return cell(way.total(), way.first - std::max(way.total() - face_count - 1, 0));
  }

  int total_at(Point point) const {
    return std::clamp(least_sum + static_cast<int>((point.x - area_.x) / area_.width * sum_count),
                      least_sum, most_sum);
  }

 private:
  Rect cell(int total, int level) const {
    return area_
        .cell((face_count - level) * sum_count + total - least_sum, sum_count, face_count + 1)
        .inset(area_.width / 400);
  }

  Rect area_;
};

class GridLesson final : public Lesson {
 public:
  void draw(Ui& ui, Rect area, Rect bar, bool /*four_colour_deck*/) override {
    const Font font = ui.is_roomy() ? font::heading : font::body.bold();
    label(ui, area.cut_bottom(font.line_height(), space::tiny), sentence(),
          {font, colour::text, Align::Centre});
    const bool beside = area.width > 1.5F * area.height;
    if (area.width >= 640) {
      const WaysGrid grid(beside ? area.cut_left(area.width * 0.4F, space::large)
                                 : area.cut_top(area.height / 2, space::large));
      draw_both(ui, grid, WayStacks(area));
    } else {
      draw_in_turn(ui, area);
      draw_stack_button(ui, bar.cut_right(bar.width * 0.48F, space::small));
    }
    describe_grid(ui);
    const Stepper totals = {"grid-total",
                            tr("Total {number}", total_),
                            tr("Lower total"),
                            tr("Higher total"),
                            total_,
                            least_sum,
                            most_sum};
    if (const auto total = stepper(ui, bar.cut_left(std::min(bar.width, 240.0F)), totals)) {
      total_ = *total;
      ui.announce(sentence());
    }
  }

 private:
  std::string sentence() const {
    const int ways = ways_to_make(total_);
    return tr_n("{count} of the 36 ways makes {total}: {chance}",
                "{count} of the 36 ways make {total}: {chance}", ways, total_,
                percent(1.0 * ways / way_count, 1));
  }

  void draw_both(Ui& ui, const WaysGrid& grid, const WayStacks& stacks) {
    follow_pointer(ui, "grid-ways", tr("The 36 ways"), grid);
    follow_pointer(ui, "grid-stacks", tr("The ways, stacked by total"), stacks);
    draw_dice(ui.canvas(), grid);
    draw_feet(ui, stacks);
    for (int index = 0; index < way_count; ++index) {
      const Way way = Way::at(index);
      draw_way(ui, grid.place(way), way, false);
      draw_way(ui, stacks.place(way), way, true);
    }
  }

  // Where there is room for only one, the ways move from the grid to the stacks and back.
  void draw_in_turn(Ui& ui, Rect area) {
    const WaysGrid grid(area);
    const WayStacks stacks(area);
    if (stacked_) {
      follow_pointer(ui, "grid-stacks", tr("The ways, stacked by total"), stacks);
      draw_feet(ui, stacks);
    } else {
      follow_pointer(ui, "grid-ways", tr("The 36 ways"), grid);
      draw_dice(ui.canvas(), grid);
    }
    for (int index = 0; index < way_count; ++index) {
      const Way way = Way::at(index);
      const float delay = 0.05F * static_cast<float>(way.total() - least_sum);
      const Rect target = stacked_ ? stacks.place(way) : grid.place(way);
      draw_way(ui, ui.motion().glide(concat("way-", index), target, {}, delay).rect, way, stacked_);
    }
  }

  void draw_stack_button(Ui& ui, Rect rect) {
    if (button(ui, rect,
               primary_button("grid-stack", stacked_ ? tr("Back to the grid") : tr("Stack them"))))
      stacked_ = !stacked_;
  }

  void follow_pointer(Ui& ui, std::string_view id, std::string_view title, const auto& picture) {
    const charts::Readings totals = {
        .id = id,
        .title = title,
        .count = sum_count,
        .nearest = [&picture](Point point) { return picture.total_at(point) - least_sum; },
        .lines = [this](int /*index*/) { return std::vector{sentence()}; }};
    cursor_.index = total_ - least_sum;
    charts::follow_cursor(ui, picture.bounds(), totals, cursor_);
    total_ = cursor_.index + least_sum;
  }

  static void draw_dice(Canvas& canvas, const WaysGrid& grid) {
    for (int face = 1; face <= face_count; ++face) {
      for (const Rect place : {grid.place({face, 0}), grid.place({0, face})}) {
        draw_die(canvas, place.inset(place.width / 10), {static_cast<Face>(face)});
      }
    }
  }

  void draw_feet(Ui& ui, const WayStacks& stacks) const {
    for (int total = least_sum; total <= most_sum; ++total) {
      const Rect foot = stacks.foot(total);
      ui.canvas().centred_text(foot.centre(), concat(total),
                               foot.width < 40 ? font::body.bold() : font::heading,
                               total == total_ ? colour::gold : colour::text);
    }
  }

  void draw_way(Ui& ui, Rect place, Way way, bool as_sum) const {
    const bool chosen = way.total() == total_;
    ui.canvas().fill(place, chosen ? colour::gold_face : colour::control, place.width / 6);
    Font font = place.width < 40 ? font::small.bold() : font::heading;
    if (as_sum) font = place.width < 40 ? font::caption : font::body.bold();
    ui.canvas().centred_text(place.centre(),
                             as_sum ? concat(way.first, '+', way.second) : concat(way.total()),
                             font, chosen ? colour::ink : colour::text);
  }

  static void describe_grid(Ui& ui) {
    std::vector<std::string> faces = {"+"};
    for (int face = 1; face <= face_count; ++face) faces.push_back(concat(face));
    charts::describe_table(ui, tr("The total of each first and second die"), faces, face_count,
                           [](int row) {
                             std::vector<std::string> totals;
                             for (int second = 0; second <= face_count; ++second)
                               totals.push_back(concat(row + 1 + second));
                             return totals;
                           });
  }

  int total_ = face_count + 1;
  bool stacked_ = false;
  ChartCursor cursor_;
};

}  // namespace

std::unique_ptr<Lesson> make_grid_lesson(const Seed& /*seed*/) {
  return std::make_unique<GridLesson>();
}

}  // namespace chance::ui
