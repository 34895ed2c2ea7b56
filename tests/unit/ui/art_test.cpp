// The art and the chart's axes, by the triangles and numbers that they make.
#include <doctest/doctest.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "base/text.hpp"
#include "embedded_files.hpp"
#include "ui/art/card_art.hpp"
#include "ui/art/coin_art.hpp"
#include "ui/art/die_art.hpp"
#include "ui/art/icons.hpp"
#include "ui/art/path.hpp"
#include "ui/chart/chart.hpp"
#include "ui/games/registry.hpp"
#include "ui/kit/ui.hpp"
#include "ui/widgets/fitting.hpp"

namespace chance::ui {
namespace {

class Easel {
 public:
  // Starts a new frame, and checks that what is drawn in it is sound and lies within `bounds`.
  void draw(Rect bounds, const std::function<void(Canvas&)>& picture, float pixel_ratio = 1) {
    ui_.begin_frame({.width = 1000, .height = 700, .pixel_ratio = pixel_ratio}, 0, 1, {});
    picture(ui_.canvas());
    const ImDrawList& list = ui_.canvas().list();
    CHECK(list.VtxBuffer.Size > 0);
    CHECK(std::all_of(list.VtxBuffer.begin(), list.VtxBuffer.end(), [bounds](const ImDrawVert& v) {
      return bounds.contains({v.pos.x, v.pos.y});
    }));
    CHECK(std::all_of(list.IdxBuffer.begin(), list.IdxBuffer.end(),
                      [&list](ImDrawIdx index) { return index < list._VtxCurrentIdx; }));
    vertices_.assign(list.VtxBuffer.begin(), list.VtxBuffer.end());
    ui_.end_frame();
  }

  Ui& ui() { return ui_; }

  // How many vertices of the last picture have this colour, within an area.
  std::int64_t count(Colour colour, Rect area) {
    return std::count_if(vertices_.begin(), vertices_.end(), [&](const ImDrawVert& vertex) {
      return vertex.col == ui_.canvas().packed(colour) &&
             area.contains({vertex.pos.x, vertex.pos.y});
    });
  }

 private:
  Ui ui_{{embedded_file("fonts/Inter-Regular-latin.ttf"),
          embedded_file("fonts/Inter-Bold-latin.ttf")}};
  std::vector<ImDrawVert> vertices_;
};

// The area of a picture's triangles in device pixels, each weighed by its opacity.
float ink_of(const Canvas& canvas) {
  const ImDrawList& list = canvas.list();
  float ink = 0;
  for (int first = 0; first < list.IdxBuffer.Size; first += 3) {
    const auto corner = [&](int index) { return list.VtxBuffer[list.IdxBuffer[first + index]]; };
    const auto opacity = [&](int index) { return static_cast<float>(corner(index).col >> 24U); };
    const ImVec2 a = corner(0).pos;
    const ImVec2 b = corner(1).pos;
    const ImVec2 c = corner(2).pos;
    const float area = std::abs((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)) / 2;
    ink += area * (opacity(0) + opacity(1) + opacity(2)) / (3 * 255);
  }
  return ink * canvas.pixel_ratio() * canvas.pixel_ratio();
}

TEST_CASE("a hairline is a pixel thick, wherever it falls and however far the page is zoomed out") {
  constexpr float length = 100;
  Easel easel;
  for (const float ratio : {0.25F, 0.5F, 0.67F, 0.75F, 0.9F, 1.0F, 1.1F}) {
    for (int step = 0; step < 16; ++step) {
      const float at = 50 + static_cast<float>(step) / 4;
      const auto check = [&](float sides, const std::function<void(Canvas&)>& line) {
        const auto measured = [&](Canvas& canvas) {
          line(canvas);
          CHECK(ink_of(canvas) >= 0.9F * sides * length * ratio);
        };
        easel.draw({0, 0, 200, 200}, measured, ratio);
      };
      check(1, [&](Canvas& canvas) { canvas.fill({at, at, length, 1}, colour::ink); });
      check(1, [&](Canvas& canvas) { canvas.fill({at, at, 1, length}, colour::ink); });
      check(1, [&](Canvas& canvas) { canvas.line({at, at}, {at + length, at}, colour::ink); });
      check(4, [&](Canvas& canvas) { canvas.outline({at, at, length, length}, colour::ink); });
    }
  }
}

TEST_CASE("text of either weight has a texel for each of the screen's pixels") {
  Easel easel;
  for (const float ratio : {1.0F, 1.5F, 3.0F}) {
    for (const Font font : {font::body, font::body.bold()}) {
      const auto letter = [&](Canvas& canvas) {
        canvas.text({50, 50}, "H", font, colour::text);
        const ImDrawVert& top_left = canvas.list().VtxBuffer[0];
        const ImDrawVert& bottom_right = canvas.list().VtxBuffer[2];
        const float texels =
            (bottom_right.uv.y - top_left.uv.y) / ImGui::GetIO().Fonts->TexUvScale.y;
        CHECK(texels ==
              doctest::Approx((bottom_right.pos.y - top_left.pos.y) * ratio).epsilon(0.01));
      };
      easel.draw({0, 0, 100, 100}, letter, ratio);
    }
  }
}

std::string ticks_of(const Axis& axis, double least, double most, int most_ticks) {
  const Scale scale(axis, least, most, most_ticks, true);
  std::vector<std::string> texts;
  for (const Scale::Tick& tick : scale.ticks()) texts.push_back(tick.text);
  return join(texts, " ");
}

TEST_CASE("a label breaks not between its dice, and needs no separator at a break") {
  Easel easel;
  easel.ui().begin_frame({.width = 1000, .height = 700}, 0, 1, {});
  const auto lines = [&](std::string_view text) {
    return label_lines(easel.ui(), {0, 0, 90, 52}, text, font::body);
  };
  CHECK(lines("Keep 2 2 4 4 6 6") == std::vector<std::string_view>{"Keep", "2 2 4 4 6 6"});
  CHECK(lines("Roll again · 49.8%") == std::vector<std::string_view>{"Roll again", "49.8%"});
  easel.ui().end_frame();
}

TEST_CASE("a path is read as outlines") {
  PathReader reader("M0-2 3 .5 1.25 4Y M1 1L2 2", 1);
  CHECK(reader.next());
  CHECK(reader.closed());
  CHECK(std::vector(reader.points().begin(), reader.points().end()) ==
        std::vector<Point>{{0, -2}, {3, 0.5F}, {1.25F, 4}, {-1.25F, 4}, {-3, 0.5F}});
  CHECK(reader.next());
  CHECK_FALSE(reader.closed());
  CHECK_FALSE(reader.next());
}

TEST_CASE("every throw lands with its value on top, without a jump") {
  const auto top_face = [](const DiePose& pose) {
    constexpr std::array faces = {2, 3, 1};
    int axis = 0;
    for (const int other : {1, 2}) {
      if (std::abs(pose.axes[3 * other + 2]) > std::abs(pose.axes[3 * axis + 2])) axis = other;
    }
    return pose.axes[3 * axis + 2] > 0 ? faces[axis] : 7 - faces[axis];
  };
  for (Face face = 1; face <= face_count; ++face) {
    for (const int variant : {0, 1, 2, 77, -3, 2'000'000'000}) {
      const DiePose rest = die_pose({0, 0, 80, 80}, {face, 1, variant});
      const DiePose nearly = die_pose({0, 0, 80, 80}, {face, 0.999F, variant});
      CHECK(top_face(rest) == face);
      CHECK(rest.centre == Point{40, 40});
      for (std::size_t i = 0; i < rest.axes.size(); ++i) {
        CHECK(std::abs(rest.axes[i] - nearly.axes[i]) < 0.01F);
      }
    }
  }
}

TEST_CASE("a card has as many pips as its rank") {
  constexpr Rect area = {0, 0, 200, 280};
  const Rect between_indices = area.inset(42, 0);
  Easel easel;
  const auto ink_of = [&](Card card) {
    easel.draw(area.inset(-20), [&](Canvas& canvas) { draw_card(canvas, area, {card}); });
    return static_cast<double>(easel.count(colour::red, between_indices));
  };
  const double one_pip = ink_of({Suit::Diamonds, Rank::Two}) / 2;
  for (int rank = 3; rank <= 10; ++rank) {
    CHECK(ink_of({Suit::Diamonds, static_cast<Rank>(rank)}) == rank * one_pip);
  }
}

TEST_CASE("every picture keeps to its place, from a phone to a dense monitor") {
  Easel easel;
  for (const auto& [size, ratio] : {std::pair{40.0F, 1.0F}, std::pair{400.0F, 4.0F}}) {
    const Rect area = {0, 0, size, size};
    const auto draw = [&](float reach, const std::function<void(Canvas&)>& picture) {
      easel.draw(area.inset(-reach * area.width), picture, ratio);
    };
    for (const Card card : new_deck()) draw(0.08F, [&](Canvas& c) { draw_card(c, area, {card}); });
    for (const float moment : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
      draw(0.17F, [&](Canvas& c) { draw_card(c, area, {{Suit::Hearts, Rank::King}, moment}); });
      draw(0.55F, [&](Canvas& c) { draw_coin(c, area, {1, moment}); });
      draw(0.5F, [&](Canvas& c) { draw_die(c, area, {6, moment, 1}); });
    }
    for (const int count : {0, 1, 52}) draw(0.15F, [&](Canvas& c) { draw_pile(c, area, count); });
    for (int icon = 1; icon <= static_cast<int>(Icon::Warning); ++icon) {
      draw(0.04F, [&](Canvas& c) { draw_icon(c, area, static_cast<Icon>(icon), colour::text); });
    }
    for (const GameViews* game : all_game_views()) {
      draw(0.04F, [&](Canvas& c) { game->tile.draw_emblem({c, area}); });
      for (const Tile& tile : game->more_tiles) {
        draw(0.04F, [&](Canvas& c) { tile.draw_emblem({c, area}); });
      }
    }
  }
}

TEST_CASE("an axis has round ticks, and wastes little room on them") {
  using Unit = Axis::Unit;
  CHECK(ticks_of({}, 0, 52, 7) == "0 10 20 30 40 50 60");
  CHECK(ticks_of({}, 0, 1, 8) == "0 1");
  CHECK(ticks_of({}, 7, 7, 8) == "7 8");
  CHECK(ticks_of({}, -30, 12, 2) == "−50 0");
  CHECK(ticks_of({}, 0, 63, 4) == "0 20 40 60");
  CHECK(ticks_of({"", Unit::Decimal}, 0, 0.3, 4) == "0 0.1 0.2 0.3");
  CHECK(ticks_of({"", Unit::Percent}, 0.99, 1.01, 5) == "99.0% 99.5% 100.0% 100.5% 101.0%");
  CHECK(ticks_of({"", Unit::Whole, true}, 1, 1e6, 4) == "1 100 10k 1M");
  CHECK(ticks_of({"", Unit::Percent, true}, 0.0002, 0.5, 8) == "0.01% 0.1% 1% 10% 100%");
  CHECK(Scale({"", Unit::Whole, true}, 1, 100, 3, true).place(10) == 0.5F);
}

TEST_CASE("a chart stays in its rectangle with no points, one, equal ones or gaps") {
  constexpr Rect area = {0, 0, 320, 200};
  Easel easel;
  ChartCursor cursor;
  for (const auto& values : std::vector<std::vector<double>>{
           {}, {3}, {0, 0}, {no_value, no_value}, {1, no_value, -2, 1e9, HUGE_VAL}}) {
    for (int style = 0; style <= static_cast<int>(Series::Style::Band); ++style) {
      for (const bool logarithmic : {false, true}) {
        const Series series = {"S", static_cast<Series::Style>(style), colour::gold, values,
                               values};
        const Chart shown = {.id = "chart",
                             .title = "T",
                             .x = {"X"},
                             .y = {"Y", Axis::Unit::Decimal, logarithmic},
                             .series = {series}};
        easel.draw(area.inset(-8), [&](Canvas&) { chart(easel.ui(), area, shown, cursor); });
      }
    }
  }
}

}  // namespace
}  // namespace chance::ui
