// The Share dialog.
#include "ui/record/share_dialog.hpp"

#include "app/play/game_facts.hpp"
#include "app/sharing/sharing.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"
#include "formats/record_json.hpp"
#include "ui/record/code_box.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {

void ShareDialog::draw(const Match& match) {
  if (!open_) return;
  Dialog dialog(ui(), {"share-dialog", tr("Share"), flow_.height()}, open_);
  flow_.draw(ui(), dialog.content(), [&](Rect& room) { content(room, match); });
}

void ShareDialog::content(Rect& room, const Match& match) {
  const Record& record = match.record();
  const app::Files& files = app().transfers().files();
  if (match.finished() && !app::daily_date(record).empty() &&
      button(ui(), room.cut_top(size::touch, space::medium),
             {.id = "copy-daily", .text = tr("Copy the daily result"), .icon = Icon::Copy})) {
    ui().act(app::copy(app::daily_result(match, files), app::result_copied));
  }
  offer(room, {"link", msg("Link"), msg("Copy link"), msg("Send link"), app::link_copied},
        app::link_to(match, files),
        match.finished()
            ? tr("Anyone with this link can replay the game. It holds the players’ names.")
            : tr("Anyone with this link can watch the game so far and go on from here. It "
                 "holds the players’ names."));
  if (app::can_challenge(match)) {
    const int seat = app::first_person(record).value_or(0);
    const bool unnamed = match.player(seat).name == seat_name(seat);
    if (unnamed) name_.draw(ui(), room);
    offer(room,
          {"challenge", msg("Challenge"), msg("Copy challenge"), msg("Send challenge"),
           msg("Challenge copied.")},
          app::link_to(app::challenge_from(match, unnamed ? name_.typed() : ""), files),
          tr("A friend gets the same dice, sees both cards at the end, and can send the result "
             "back."));
  }
  if (!files.is_on_the_web()) {
    flow_paragraph(ui(), room,
                   tr("This copy has no web address, so a friend opens a link by pasting it into "
                      "Settings."),
                   {font::small, colour::text_muted}, space::medium);
  }
  if (button(ui(), room.cut_top(size::touch),
             {.id = "export-record", .text = tr("Export the record"), .icon = Icon::Download})) {
    ui().act(
        app::download(app::record_file_name(record), "application/json", write_record(record)));
  }
}

void ShareDialog::offer(Rect& room, const Offer& kind, const std::string& link,
                        std::string_view explanation) {
  code_box(ui(), room, {.id = kind.id, .name = kind.name, .text = link, .most_lines = 1});
  flow_paragraph(ui(), room, explanation, {font::small, colour::text_muted});
  const int columns = app().transfers().files().can_share() ? 2 : 1;
  const Rect row = room.cut_top(size::touch, space::large);
  const auto group = row_group(ui(), row);
  if (button(ui(), row.column(0, columns, space::small),
             {.id = concat("copy-", kind.id),
              .text = kind.copy.text(),
              .icon = Icon::Copy,
              .emphasis = kind.id == "link" ? Emphasis::Primary : Emphasis::Normal})) {
    ui().act(app::copy(link, kind.copied));
  }
  if (columns > 1 &&
      button(ui(), row.column(1, columns, space::small),
             {.id = concat("send-", kind.id), .text = kind.send.text(), .icon = Icon::Share})) {
    ui().act(app::send(link, kind.copied));
  }
}

}  // namespace chance::ui
