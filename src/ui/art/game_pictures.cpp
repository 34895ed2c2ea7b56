#include "ui/art/game_pictures.hpp"

#include "ui/art/card_art.hpp"
#include "ui/art/coin_art.hpp"
#include "ui/art/die_art.hpp"
#include "ui/art/pen.hpp"

namespace chance::ui {
namespace {

// A picture is 150 units wide and 100 tall, with the origin at its centre.
class Scene {
 public:
  Scene(Canvas& canvas, Rect area)
      : canvas_(&canvas),
        centre_(area.centre()),
        scale_(area.fitted(game_picture_aspect).height / 100) {}

  Pen pen(float x = 0, float y = 0) const { return Pen(*canvas_, centre_, scale_).at(x, y); }

  void die(Point at, float size, Face face, int variant) const {
    draw_die(*canvas_, square(at, size), {.face = face, .variant = variant});
  }
  void card(Point at, Card card, float angle) const {
    draw_card(*canvas_, square(at, 82), {.card = card, .angle = angle});
  }
  void coin(Point at, float size, int side) const {
    draw_coin(*canvas_, square(at, size), {.side = side});
  }

 private:
  Rect square(Point at, float size) const {
    return Rect::around(centre_ + at * scale_, size * scale_, size * scale_);
  }

  Canvas* canvas_;
  Point centre_;
  float scale_;
};

void draw_sheet(const Pen& pen, std::string_view shape) {
  pen.at(0, 3).shadow(shape, 7, 0.4F);
  pen.fill(shape, colour::paper, colour::paper_shade);
}

void draw_yahtzee(const Scene& scene) {
  scene.die({-23, -23}, 44, 6, 3);
  scene.die({23, -23}, 44, 6, 8);
  scene.die({-46, 22}, 44, 6, 5);
  scene.die({0, 23}, 44, 6, 2);
  scene.die({46, 22}, 44, 6, 7);
}

void draw_war(const Scene& scene) {
  scene.card({-27, 0}, {Suit::Hearts, Rank::King}, -0.2F);
  scene.card({27, 0}, {Suit::Spades, Rank::Ace}, 0.2F);
}

void draw_lottery(const Scene& scene) {
  scene.coin({-49, 14}, 44, 0);
  scene.coin({-16, 5}, 52, 0);
  scene.coin({34, -3}, 72, 1);
}

void draw_word(const Scene& scene) {
  constexpr std::string_view word = "WIN";
  constexpr std::string_view tile = "R-22-24 44 48 7";
  for (std::size_t i = 0; i < word.size(); ++i) {
    const bool last = i + 1 == word.size();
    const float place = static_cast<float>(i) - 1;
    const Pen pen = scene.pen(48 * place, last ? -9 : 4).turned(last ? 0.16F : 0.05F * place);
    pen.at(0, 6).shadow(tile, 7, 0.4F);
    pen.at(0, 4).fill(tile, last ? colour::gold_dark : Colour::hex(0xb9b097));
    pen.fill(tile, last ? colour::gold : colour::paper, last ? colour::gold : colour::paper_shade);
    pen.letters(word.substr(i, 1), 23, 32, colour::ink);
  }
}

void draw_twenty_one(const Scene& scene) {
  const auto stone = [](const Pen& pen, std::string_view number, Colour face, Colour ink) {
    pen.at(0, 5).shadow("O0 0 20", 6, 0.4F);
    pen.at(0, 2.5F).fill("O0 0 20", mix(face, colour::black, 0.35F));
    pen.fill("O0 0 20", face);
    pen.letters(number, 16, 26, ink);
  };
  scene.pen().stroke("M-54-6Q-38-36-18-12M-25-14-17-11-16-20", 2.5F, colour::mint);
  stone(scene.pen(-54, 18).scaled(0.9F), "19", colour::paper, colour::ink);
  stone(scene.pen(-13, 15).scaled(0.95F), "20", colour::gold, colour::ink);
  stone(scene.pen(41, 0).scaled(1.55F), "21", colour::red, colour::paper);
}

void draw_advisor(const Scene& scene) {
  const Pen pen = scene.pen(-20, 0).turned(-0.08F);
  draw_sheet(pen, "R-36-43 72 86 6");
  pen.stroke("M-24-27 20-27", 8, colour::gold);
  pen.stroke("M-24-9 10-9M-24 9-2 9M-24 27-10 27", 8, colour::mint);
  scene.die({35, 16}, 52, 5, 8);
}

void draw_daily(const Scene& scene) {
  const Pen pen = scene.pen(-16, 1).turned(-0.06F);
  draw_sheet(pen, "R-40-39 80 80 7");
  pen.fill("M0-39 33-39Q40-39 40-32L40-18Y", colour::red);
  pen.stroke("M-20-44-20-33M20-44 20-33", 5, colour::paper_line);
  pen.fill(
      "R-30-8 11 10 2 R-14-8 11 10 2 R2-8 11 10 2 R18-8 11 10 2 R-30 7 11 10 2 R2 7 11 10 2"
      "R-30 22 11 10 2 R-14 22 11 10 2 R2 22 11 10 2",
      colour::paper_line);
  pen.fill("R-15 6 13 12 3", colour::red);
  scene.die({37, 20}, 50, 3, 8);
}

void draw_exit(const Scene& scene) {
  const Pen pen = scene.pen(-16, -2);
  draw_sheet(pen, "R-30-43 60 86 4");
  pen.fill("M24-37 24 43Y", Colour::hex(0xffeaa6), colour::gold);
  pen.fill("M-24-37 6-28 6 50-24 43Z", colour::red, Colour::hex(0x8c1c2b));
  pen.fill("O0 10 2.6", colour::gold);
  pen.stroke("M42 2 72 2M61-10 73 2 61 14", 5, colour::mint);
}

}  // namespace

void draw_game_picture(Canvas& canvas, Rect area, std::string_view id) {
  const Scene scene(canvas, area);
  if (id == "yahtzee") draw_yahtzee(scene);
  if (id == "war") draw_war(scene);
  if (id == "lottery") draw_lottery(scene);
  if (id == "word") draw_word(scene);
  if (id == "21") draw_twenty_one(scene);
  if (id == "advisor") draw_advisor(scene);
  if (id == "daily") draw_daily(scene);
  if (id == "exit") draw_exit(scene);
}

}  // namespace chance::ui
