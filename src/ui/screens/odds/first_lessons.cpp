#include "ui/screens/odds/first_lessons.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/dice/experiment.hpp"
#include "games/registry.hpp"
#include "ui/art/die_art.hpp"
#include "ui/dice/any_die_art.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

enum FirstLesson : std::uint8_t { OneCoin, OneDie, TwoDice, FiveDice, AnyDice, FirstLessonCount };

constexpr dice::Term twenty_sided = {1, 20};
constexpr std::array lesson_variants = {dice::one_coin, dice::one_die, dice::two_dice};
constexpr std::array lesson_names = {msg("A coin"), msg("One die"), msg("Two dice"),
                                     msg("Five dice"), msg("Any dice")};

int lesson_of(const odds::Plan& plan) {
  if (plan.design != &dice::experiment.design) return FiveDice;
  const auto index = std::ranges::find(lesson_variants, plan.variant) - lesson_variants.begin();
  return index == std::ssize(lesson_variants) ? int{AnyDice} : static_cast<int>(index);
}

// `rect` is half as wide again as it is high.
void draw_lesson_picture(Canvas& canvas, Rect rect, int lesson) {
  const auto die = [&](float x, float y, float side, Face face) {
    const Point centre = rect.centre() + Point{x, y} * rect.height;
    draw_die(canvas, Rect::around(centre, side * rect.height, side * rect.height), {face});
  };
  if (lesson == OneCoin) draw_any_die(canvas, rect, dice::coins(1), {2});
  if (lesson == OneDie) die(0, 0, 0.9F, 5);
  if (lesson == TwoDice) {
    die(-0.38F, 0, 0.7F, 3);
    die(0.38F, 0, 0.7F, 4);
  }
  if (lesson == FiveDice) {
    for (Face face = 1; face <= 3; ++face)
      die(0.5F * static_cast<float>(face - 2), 0.26F, 0.46F, face);
    die(-0.25F, -0.26F, 0.46F, 4);
    die(0.25F, -0.26F, 0.46F, 5);
  }
  if (lesson == AnyDice) draw_any_die(canvas, rect, twenty_sided, {twenty_sided.sides});
}

}  // namespace

bool FirstLessons::is_open() const {
  const std::string_view id = app().experiments().plan().design->id;
  return id == dice::experiment_id || id == dice::experiment.borrows_tab_of;
}

std::string FirstLessons::dice_name() const {
  const odds::Plan& plan = app().experiments().plan();
  return lesson_of(plan) == AnyDice ? dice::set_name(plan.variant)
                                    : lesson_names[lesson_of(plan)].text();
}

void FirstLessons::draw(Rect rect) {
  constexpr float least_named_width = 124;
  const Ui::Scope group = row_group(ui(), rect, tr("Lesson"));
  draw_control_face(ui().canvas(), rect);
  const int open = lesson_of(app().experiments().plan());
  for (int lesson = 0; lesson < FirstLessonCount; ++lesson) {
    const Rect place =
        rect.is_wide() ? rect.column(lesson, FirstLessonCount) : rect.row(lesson, FirstLessonCount);
    const std::string name = lesson_names[lesson].text();
    const Interaction touch = ui().add({.role = Role::Button,
                                        .id = concat("odds-lesson-", lesson),
                                        .name = name,
                                        .rect = place,
                                        .look = "action",
                                        .pressed = lesson == open});
    // A ring and not a pale face, on which the dice would be lost.
    ui().canvas().fill(place.inset(2),
                       lesson == open ? colour::chrome : touched(colour::control, touch),
                       size::control_radius - 2);
    if (lesson == open)
      ui().canvas().outline(place.inset(2), colour::chosen, size::control_radius - 2, 2);

    const float height =
        std::min({place.height - space::medium, (place.width - space::medium) / 1.5F, 26.0F});
    Rect inside = place.inset(space::small, 0);
    if (place.width >= least_named_width) {
      inside = inside.centred(
          1.5F * height + space::tiny + ui().canvas().text_width(name, font::small.bold()),
          inside.height);
      const Rect picture = inside.cut_left(1.5F * height, space::tiny);
      draw_label(ui(), std::exchange(inside, picture), name, {font::small.bold()});
    }
    draw_lesson_picture(ui().canvas(), Rect::around(inside.centre(), 1.5F * height, height),
                        lesson);

    if (!touch.activated) continue;
    if (lesson == AnyDice) {
      open_dialog();
    } else if (lesson == FiveDice) {
      choose(**find_experiment(dice::experiment.borrows_tab_of), "");
    } else {
      choose(dice::experiment, std::string(lesson_variants[lesson]));
    }
  }
}

void FirstLessons::open_dialog() {
  const odds::Plan& plan = app().experiments().plan();
  const bool has_own = lesson_of(plan) == AnyDice && dice::expression_of(plan).count() > 0;
  chooser_.start_from(has_own ? dice::expression_of(plan) : dice::Expression{{twenty_sided}});
  choosing_ = true;
}

void FirstLessons::draw_dialog() {
  choosing_ = choosing_ && is_open() && !app().experiments().classroom();
  if (!choosing_) return;
  Dialog dialog(ui(), {"odds-dice", tr("Choose dice"), flow_.height(), size::touch}, choosing_);
  bool entered = false;
  flow_.draw(ui(), dialog.content(), [&](Rect& room) { entered = chooser_.draw(room); });
  const dice::Expression* const set = chooser_.choice();
  const bool pressed =
      button(ui(), dialog.footer(),
             primary_button("odds-use-dice", tr("Use these dice")).disabled_if(set == nullptr));
  if (set == nullptr || (!entered && !pressed)) return;
  choosing_ = false;
  choose(dice::experiment, set->text());
}

void FirstLessons::choose(const odds::Experiment& experiment, std::string variant) {
  ui().act([&experiment, variant = std::move(variant)](app::App& app) {
    app.experiments().choose(experiment, variant);
  });
}

}  // namespace chance::ui
