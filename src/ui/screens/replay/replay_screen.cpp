// A game that is looked at rather than played: one from the history, or one that came as a link.
#include <algorithm>

#include "app/history/summary_text.hpp"
#include "app/play/game_facts.hpp"
#include "app/sharing/sharing.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"
#include "ui/friends/parts.hpp"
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
constexpr float tallest_replay = 760;

Rect next_row(Rect& room) {
  room.cut_top(space::small);
  return room.cut_top(size::touch);
}

// The button that leads to the game's own screen.
std::string way_back(const Match& match) {
  if (!match.finished()) return tr("Continue this game");
  return match.rules().info.only_keeps_score ? tr("Correct a score") : tr("Correct a turn");
}

class ReplayScreen final : public Screen {
 public:
  using Screen::Screen;

  void enter() override {
    replay_.reset();
    name_.reset(app().settings().get().name_for_friends());
    share_.close();
    dice_check_.close();
  }

  void draw(Rect area) override {
    const app::Viewed viewed = app().games().viewed();
    if (viewed.match == nullptr) return no_game(area, viewed.fault);
    const Match& match = *viewed.match;
    if (const Status playable = app::check_playable(match); !playable) {
      return no_game(area, playable.error().message);
    }
    if (from_link() && app::is_open_challenge(match.record())) {
      invitation(area, match);
    } else {
      page(area, match);
    }
    share_.draw(match);
    dice_check_.draw(match);
  }

 private:
  bool from_link() const { return !app().router().route().parameter(app::id_parameter); }

  void page(Rect area, const Match& match) {
    if (ui().shape() == Shape::Narrow || area.height > area.width) return stacked_page(area, match);
    const Rect side = area.cut_left(area.width * 0.32F, ui().gap());
    page_.scroll(ui(), "replay-page", side, [&](Rect& column) {
      about_.panel(ui(), column, "", [&](Rect& inside) {
        if (side.height >= 480) {
          draw_game_picture(ui().canvas(), inside.cut_top(140, space::large), match.record().game);
        }
        about(inside, match);
      });
    });
    replay_.draw(area.cut_top(tallest_replay), match);
  }

  // It scrolls only if long names or many players leave the replay too little.
  void stacked_page(Rect area, const Match& match) {
    page_.scroll(ui(), "replay-page", area, [&](Rect& room) {
      const float bottom = room.y + area.height;
      about(room, match);
      room.cut_top(ui().gap());
      const float least = match.record().players.size() > 2 ? 420 : 340;
      replay_.draw(room.cut_top(std::clamp(bottom - room.y, least, tallest_replay), ui().gap()),
                   match);
    });
  }

  void about(Rect& room, const Match& match) {
    const Record& record = match.record();
    const app::Summary summary = app::summarise(match);
    label(ui(), room.cut_top(font::heading.line_height()), match.title(),
          {.font = font::heading, .role = Role::Heading, .may_shorten = true});
    flow_paragraph(ui(), room,
                   match.finished() ? app::describe_result(summary).sentence()
                                    : tr("In progress, {stage}", app::describe_stage(match)),
                   {.font = font::body.bold(), .colour = colour::gold, .may_shorten = true},
                   space::tiny);
    std::vector<std::string> facts = app::describe_marks(summary);
    if (const std::int64_t time = record.ended != 0 ? record.ended : record.started; time != 0) {
      facts.insert(facts.begin(), app::describe_day(app().clock(), time));
    }
    if (from_link()) facts.insert(facts.begin(), tr("Shared with you"));
    const TextStyle note{.font = font::small, .colour = colour::text_muted, .may_shorten = true};
    flow_paragraph(ui(), room, join(facts, " · "), note, 0);
    flow_paragraph(ui(), room, app::challenge_verdict(match), note, space::small);
    actions(room, match, summary);
  }

  void actions(Rect& room, const Match& match, const app::Summary& summary) {
    const Record& record = match.record();
    if (match.is(GameKind::Daily) && match.finished() &&
        button(ui(), room.cut_top(size::touch, space::small),
               {"practise", tr("Practise with these dice")})) {
      ui().act(app::go({record.game, {{"seed", record.seed->text()}}}));
    }
    const bool has_choices = !summary.has(app::Summary::Mark::FinalDiceOnly);
    const std::string_view review =
        match.finished() && has_choices && find_review(record.game) != nullptr ? "review" : "";
    const bool correctable = match.finished() && match.rules().info.takes_real_dice &&
                             match.kind().correctable && !from_link();
    if (correctable && !review.empty() &&
        button(ui(), room.cut_top(size::touch, space::small), {"continue", way_back(match)})) {
      play(match);
    }
    const bool has_main = !match.finished() || !review.empty() || correctable;
    // An upright phone has one row for all three, and a narrow column a row for each.
    const bool one_row = has_main && ui().shape() == Shape::Narrow;
    Rect row = room.cut_top(size::touch);
    if (has_main) {
      const float icons = one_row ? 2 * (size::touch + space::small) : 0;
      main_action(row.cut_left(row.width - icons, space::small), match, review);
      if (!one_row) row = next_row(room);
    }
    const bool stacked = !one_row && row.width < 220;
    const Rect check =
        stacked ? row : row.cut_left(one_row ? size::touch : row.width * 0.6F, space::small);
    if (stacked) row = next_row(room);
    if (button(ui(), check,
               tool_button("dice-check-open", tr("Check the dice"), Icon::Shield, !one_row)))
      dice_check_.open();
    // Until the end, a link would show friends the luck to come.
    const bool secret = match.is(GameKind::Friends) && !match.finished();
    if (button(ui(), row,
               tool_button("share", tr("Share"), Icon::Share, !one_row).disabled_if(secret)))
      share_.open();
  }

  // Review if there is a page for that, and otherwise a way back to the game's own screen.
  void main_action(Rect rect, const Match& match, std::string_view review) {
    if (review.empty()) {
      if (button(ui(), rect, primary_button("continue", way_back(match)))) {
        play(match);
      }
    } else if (button(ui(), rect, primary_button("review", tr("Review")))) {
      ui().act(app::go({std::string(review), app().router().route().parameters}));
    }
  }

  void play(const Match& match) {
    if (match.finished()) return ui().act([&match](app::App& app) { app.games().reopen(match); });
    if (!from_link()) return ui().act(app::resume(match.record().id));
    const auto name = name_.typed().empty() ? "" : name_.take(ui());
    if (!name) return;
    ui().act([&match, name](app::App& app) {
      if (const Status begun = app.games().play_shared(match, *name); !begun)
        app.notices().warn(begun.error().message);
    });
  }

  // One panel in the middle of the screen.
  void card(Rect area, const Flow::Body& body) {
    Rect place = area.centred(card_width, card_.height() + 2 * ui().padding());
    card_.panel(ui(), place, "", body);
  }

  void invitation(Rect area, const Match& match) {
    const Record& record = match.record();
    const Challenge challenge = record.challenge.value_or(Challenge{});
    card(area, [&](Rect& room) {
      const bool low = ui().shape() == Shape::Short;
      if (!low && area.height >= 400 * ui().text_scale()) {
        draw_game_picture(ui().canvas(), room.cut_top(ui().is_roomy() ? 140 : 88, space::small),
                          record.game);
      }
      flow_paragraph(ui(), room, tr("{name} challenges you", shown_name(challenge.name)),
                     {font::heading, colour::text, Align::Centre, Role::Heading, true});
      label(ui(), room.cut_top(font::display.size, space::small), concat(challenge.score),
            {font::display, colour::gold, Align::Centre});
      flow_paragraph(
          ui(), room,
          concat(challenge.assisted ? tr("That is the score to beat, and it was assisted.")
                                    : tr("That is the score to beat."),
                 ' ', tr("You get the same dice; what you keep is up to you.")),
          {ui().is_roomy() ? font::body : font::small, colour::text_muted, Align::Centre});
      // A low screen has the button beside the field.
      Rect beside = low ? room.cut_right(room.width / 2, space::small) : Rect{};
      beside.cut_top(caption_height(ui()));
      const bool entered = name_.draw(ui(), room);
      if (button(ui(), low ? beside.cut_top(size::touch) : room.cut_top(size::main_action),
                 primary_button("accept", tr("Accept the challenge"))) ||
          entered) {
        play(match);
      }
    });
  }

  void no_game(Rect area, std::string_view fault) {
    if (fault.empty())
      return label(ui(), area, tr("Opening the game…"),
                   {font::body, colour::text_muted, Align::Centre});
    card(area, [&](Rect& room) {
      draw_icon(ui().canvas(), room.cut_top(size::touch, space::small), Icon::Warning,
                colour::coral);
      flow_paragraph(ui(), room, tr("This game cannot be opened"),
                     {font::heading, colour::text, Align::Centre, Role::Heading});
      flow_paragraph(ui(), room, fault,
                     {font::body, colour::text_muted, Align::Centre, Role::Text, true},
                     space::large);
      if (button(ui(), room.cut_top(size::touch),
                 primary_button("to-games", tr("Go to the games")))) {
        ui().act(app::go({"games"}));
      }
    });
  }

  ReplayPanel replay_{ui(), app()};
  ShareDialog share_{ui(), app()};
  DiceCheckDialog dice_check_{ui(), app()};
  NameField name_;
  Flow page_;
  Flow about_;
  Flow card_;
};

}  // namespace

std::unique_ptr<Screen> make_replay_screen(Ui& ui, const app::App& app) {
  return std::make_unique<ReplayScreen>(ui, app);
}

}  // namespace chance::ui
