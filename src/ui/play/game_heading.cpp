// The heading's title, buttons and dialogs.
#include "ui/play/game_heading.hpp"

#include <algorithm>

#include "app/history/beaten_bots.hpp"
#include "app/history/people.hpp"
#include "app/history/standings.hpp"
#include "app/play/game_facts.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/navigation.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/top_row.hpp"

namespace chance::ui {

bool GameHeading::draw(Rect& area, const HeadingContent& content) {
  if (game_.news().opened) {
    help_open_ = false;
    lineup_dialog_.close();
    more_dialog_.close();
  }
  const Match& match = game_.match();
  const bool roomy = ui().is_roomy();
  Rect row = cut_top_row(ui(), area);
  // These controls have no face, so a phone lets them into its margins and the title has the more.
  if (!roomy) row = row.inset(-space::small, 0);
  const auto group = row_group(ui(), row);
  const auto quiet = [&](std::string id, const std::string& name, Icon icon) {
    Button faceless = tool_button(std::move(id), name, icon, roomy);
    faceless.emphasis = Emphasis::Quiet;
    return faceless;
  };
  const Button help = quiet("help", tr("How to play"), Icon::Help);
  Button players = quiet("new-game", tr("New game"), Icon::Plus);
  // Translators: short for "New game", in the room of about 4 letters.
  if (!roomy) players.text = tr("New");
  if (game_.with_friends()) players = quiet("copy-link", tr("Copy link"), Icon::Copy);
  const Button more = quiet("more", tr("More"), Icon::More);
  const Rect more_place = row.cut_right(button_width(ui(), more));
  const Rect players_place =
      row.cut_right(roomy ? button_width(ui(), players) : size::touch + space::tiny);
  const Rect help_place = row.cut_right(button_width(ui(), help));

  back_link(ui(), row, "games");
  const std::optional<Button>& tool = content.tool;
  const bool tool_pressed = tool && button(ui(), row.cut_right(button_width(ui(), *tool)), *tool);
  draw_title(roomy ? row : row.inset(-space::tiny, 0), content);
  if (button(ui(), help_place, help)) help_open_ = true;
  if (button(ui(), players_place, players)) {
    if (game_.with_friends()) {
      game_.friends().copy_link(match);
    } else {
      lineup_dialog_.open(app().settings().get().with_you_seated(app::next_lineup(match)));
    }
  }
  if (button(ui(), more_place, more)) {
    // Until the end, Share would show friends the luck to come.
    if (game_.with_friends() && !match.finished()) {
      game_.friends().open();
    } else {
      more_dialog_.open();
    }
  }
  return tool_pressed;
}

void GameHeading::draw_title(Rect row, const HeadingContent& content) {
  const std::string title(content.title.empty() ? game_.match().title() : content.title);
  if (content.note.empty()) {
    if (title != game_.match().rules().info.title.text()) describe(ui(), title, Role::Heading);
    return page_title(ui(), row, title);
  }
  ui().set_title(title);
  describe(ui(), concat(title, ", ", content.note), Role::Heading);
  const Font font = ui().is_roomy() ? font::title : font::heading;
  const float width = ui().canvas().text_width(title, font) + space::large;
  for (const std::string& note : {content.note, content.short_note}) {
    if (width + ui().canvas().text_width(note, font::small) > row.width) continue;
    page_title(ui(), row.cut_left(width), title);
    return draw_label(ui(), row, note, {font::small, colour::mint});
  }
  row = row.centred(row.width - space::small, 36);
  draw_label(ui(), row.cut_top(20), title, {.font = font::body.bold(), .may_shorten = true});
  draw_label(ui(), row, content.note,
             {.font = font::caption, .colour = colour::mint, .may_shorten = true});
}

void GameHeading::draw_dialogs(const DialogContent& content) {
  const Match& match = game_.match();
  game_.draw_undo_dialog();
  if (help_open_) draw_help(content);
  const auto form = [&](const app::Lineup& lineup) {
    LineupForm asked = content.form ? content.form(lineup) : LineupForm();
    asked.ladder.beaten = beaten_in(lineup.game);
    return asked;
  };
  if (lineup_dialog_.is_open() &&
      lineup_dialog_.draw(ui(), match.rules().info, form, known_people())) {
    game_.start(lineup_dialog_.lineup());
  }
  more_dialog_.draw(match, content.more);
  game_.friends().draw_dialog(match);
}

void GameHeading::draw_help(const DialogContent& content) {
  const float height = std::max(0.0F, help_flow_.height() - space::medium);
  Dialog dialog(ui(), {"help-dialog", tr("How to play"), height}, help_open_);
  help_flow_.draw(ui(), dialog.content(), [&](Rect& room) {
    if (content.draw_help) return content.draw_help(room);
    for (const std::string_view text : content.how_to_play) {
      flow_paragraph(ui(), room, text, {}, space::medium);
    }
  });
}

const std::vector<std::string_view>& GameHeading::beaten_in(const std::string& game) const {
  const app::History& history = app().history();
  return beaten_.of(history.listing(), game, [&] {
    return app::beaten_bots(history.people().games(), game, history.people().you());
  });
}

std::span<const std::string> GameHeading::known_people() {
  const app::History& history = app().history();
  const std::vector<app::Lineup>& lineups = app().settings().get().lineups;
  return known_people_.of(history.listing(), lineups,
                          [&] { return app::known_people(history.people(), lineups); });
}

}  // namespace chance::ui
