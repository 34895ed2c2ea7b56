// A game that is looked at rather than played: one from the history, or one that came as a link.
#include <algorithm>

#include "app/app.hpp"
#include "app/history/summary_text.hpp"
#include "app/play/game_facts.hpp"
#include "app/sharing/sharing.hpp"
#include "base/text.hpp"
#include "ui/games/registry.hpp"
#include "ui/record/dice_check_dialog.hpp"
#include "ui/record/share_dialog.hpp"
#include "ui/screens/replay/replay_panel.hpp"
#include "ui/screens/screen_list.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float card_width = 520;

bool is_open_challenge(const Record& record) { return record.challenge && record.moves.empty(); }

class ReplayScreen final : public Screen {
 public:
  using Screen::Screen;

  void enter() override {
    replay_.reset();
    share_.close();
    dice_check_.close();
  }

  void draw(Rect area) override {
    show(area, app().viewed());
    if (next_page_) app().go(*std::exchange(next_page_, std::nullopt));
  }

 private:
  void show(Rect area, const app::Viewed& viewed) {
    if (viewed.match == nullptr) return no_game(area, viewed.fault);
    const Match& match = *viewed.match;
    if (const Status playable = app::check_playable(match); !playable) {
      return no_game(area, playable.error().message);
    }
    if (from_link() && is_open_challenge(match.record())) {
      invitation(area, match.record());
    } else {
      page_.scroll(ui(), "replay-page", area, [&](Rect& room) { page(room, area.height, match); });
    }
    share_.draw(match);
    dice_check_.draw(match);
    if (std::exchange(wants_to_play_, false)) play(match);
  }

  bool from_link() const { return !app().route().parameter(app::id_parameter); }

  void page(Rect& room, float screen_height, const Match& match) {
    const float top = room.y;
    const float width = room.width;
    flow_columns(
        ui(), room, 0.32F,
        [&](Rect& column) {
          const bool has_own_column = column.width < width;
          about_.panel(ui(), column, match.rules().info.title, [&](Rect& inside) {
            if (has_own_column)
              draw_game_picture(ui().canvas(), inside.cut_top(160, space::large),
                                match.record().game);
            about(inside, match);
          });
        },
        [&](Rect& column) {
          // All that is left of the screen if that is enough, and otherwise a screen of its own.
          const float least =
              std::min(screen_height, match.record().players.size() > 2 ? 420.0F : 340.0F);
          const float height = std::max(screen_height - (column.y - top), least);
          replay_.draw(column.cut_top(std::min(height, 760.0F), ui().gap()), match);
        });
  }

  void about(Rect& room, const Match& match) {
    const Record& record = match.record();
    const app::Summary summary = app::summarise(match);
    flow_paragraph(ui(), room,
                   match.finished() ? app::describe_result(summary).sentence()
                                    : "In progress, " + app::describe_stage(match),
                   {.font = font::body.bold(), .colour = colour::gold, .may_shorten = true},
                   space::tiny);
    std::vector<std::string> facts = app::describe_marks(summary);
    if (const std::int64_t time = record.ended != 0 ? record.ended : record.started; time != 0) {
      facts.insert(facts.begin(), app().platform().clock.local_date(time));
    }
    if (from_link()) facts.insert(facts.begin(), "Shared with you");
    const TextStyle note{.font = font::small, .colour = colour::text_muted, .may_shorten = true};
    flow_paragraph(ui(), room, join(facts, " · "), note, 0);
    flow_paragraph(ui(), room, app::challenge_verdict(match), note, space::small);
    actions(room, match);
  }

  void actions(Rect& room, const Match& match) {
    const Record& record = match.record();
    const auto wide = [&room] { return room.cut_top(size::touch, space::small); };
    if (!match.finished()) {
      wants_to_play_ =
          button(ui(), wide(),
                 {.id = "continue", .text = "Continue this game", .emphasis = Emphasis::Primary});
    } else if (const std::string_view review = find_views(record.game)->review_page(match);
               !review.empty() &&
               button(ui(), wide(),
                      {.id = "review", .text = "Review", .emphasis = Emphasis::Primary})) {
      next_page_ = app::Route{std::string(review), app().route().parameters};
    }
    if (record.daily && record.seed && match.finished())
      practise_button(room, record.game, *record.seed);

    Rect row = room.cut_top(size::touch);
    const auto group = row_group(ui(), row);
    if (button(ui(), row.cut_left(row.width * 0.6F, space::small),
               {.id = "dice-check-open", .text = "Check the dice", .icon = Icon::Shield})) {
      dice_check_.open();
    }
    if (button(ui(), row, {.id = "share", .text = "Share", .icon = Icon::Share})) share_.open();
  }

  void practise_button(Rect& room, std::string_view game, const Seed& seed) {
    if (button(ui(), room.cut_top(size::touch, space::small),
               {"practise", "Practise with these dice"})) {
      next_page_ = app::Route{std::string(game), {{"seed", seed.text()}}};
    }
  }

  void play(const Match& match) {
    if (!from_link()) return app().resume(std::string(match.record().id));
    if (const Status begun = app().play_shared(match); !begun)
      app().notices().warn(begun.error().message);
  }

  // One panel in the middle of the screen.
  void card(Rect area, const Flow::Body& body) {
    Rect place = area.centred(card_width, card_.height() + 2 * ui().padding());
    card_.panel(ui(), place, "", body);
  }

  void invitation(Rect area, const Record& record) {
    const Challenge challenge = record.challenge.value_or(Challenge{});
    card(area, [&](Rect& room) {
      if (ui().shape() != Shape::Short) {
        draw_game_picture(ui().canvas(), room.cut_top(140, space::small), record.game);
      }
      flow_paragraph(ui(), room, challenge.name + " challenges you",
                     {font::heading, colour::text, Align::Centre, Role::Heading, true});
      label(ui(), room.cut_top(font::display.size, space::small), concat(challenge.score),
            {font::display, colour::gold, Align::Centre});
      flow_paragraph(
          ui(), room,
          "That is the score to beat. You get the same dice; what you keep is up to you.",
          {font::body, colour::text_muted, Align::Centre}, space::large);
      wants_to_play_ =
          button(ui(), room.cut_top(size::main_action),
                 {.id = "accept", .text = "Accept the challenge", .emphasis = Emphasis::Primary});
    });
  }

  void no_game(Rect area, std::string_view fault) {
    if (fault.empty())
      return label(ui(), area, "Opening the game…",
                   {font::body, colour::text_muted, Align::Centre});
    card(area, [&](Rect& room) {
      draw_icon(ui().canvas(), room.cut_top(size::touch, space::small), Icon::Warning,
                colour::coral);
      flow_paragraph(ui(), room, "This game cannot be opened",
                     {font::heading, colour::text, Align::Centre, Role::Heading});
      flow_paragraph(ui(), room, fault,
                     {font::body, colour::text_muted, Align::Centre, Role::Text, true},
                     space::large);
      // The daily game leads here once its first attempt has been deleted.
      if (app().route().parameter(app::id_parameter) == app().settings().daily_id) {
        practise_button(room, "yahtzee", app::daily_seed(app().today()));
      }
      if (button(ui(), room.cut_top(size::touch),
                 {.id = "to-games", .text = "Go to the games", .emphasis = Emphasis::Primary})) {
        app().go({"games"});
      }
    });
  }

  ReplayPanel replay_{ui(), app()};
  ShareDialog share_{ui(), app()};
  DiceCheckDialog dice_check_{ui(), app()};
  Flow page_;
  Flow about_;
  Flow card_;
  bool wants_to_play_ = false;
  std::optional<app::Route> next_page_;
};

}  // namespace

std::unique_ptr<Screen> make_replay_screen(Ui& ui, app::App& app) {
  return std::make_unique<ReplayScreen>(ui, app);
}

}  // namespace chance::ui
