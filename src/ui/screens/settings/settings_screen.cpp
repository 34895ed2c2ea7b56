// Settings: the language, how games look and sound, the player's data, and the credits.
#include "app/sharing/link_reader.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/art/card_art.hpp"
#include "ui/screens/screen_list.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/flow.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/top_row.hpp"

namespace chance::ui {
namespace {

constexpr float widest = 1080;
constexpr std::size_t most_set_aside_shown = 5;

constexpr std::array about_paragraphs = {
    msg("Game of Chance is free software under the MIT licence. It has no accounts and no adverts, "
        "and "
        "sends nothing anywhere unless you play a friend live. Then it sends the game, encrypted, "
        "through the relay that it has named."),
    msg("It is made with Dear ImGui, SDL, nlohmann/json and Nayuki’s QR Code generator. The type "
        "is "
        "Inter, and the words are from SCOWL. Their licences come with it: in NOTICES.txt on a "
        "site, at the end of lab9.html, and "
        "under share/doc for the desktop program."),
    msg("Yahtzee is a trademark of Hasbro. This project is not affiliated with Hasbro.")};

app::Action import_text(std::string text) {
  return [text = std::move(text)](app::App& app) { app.importer().add_file(text); };
}

class SettingsScreen final : public Screen {
 public:
  using Screen::Screen;

  void enter() override { asking_ = false; }

  void draw(Rect area) override {
    area = area.centred(widest, area.height);
    page_title(ui(), cut_top_row(ui(), area), tr("Settings"));
    page_.scroll(ui(), "settings-page", area, [this](Rect& room) {
      flow_columns(
          ui(), room, 0.5F,
          [this](Rect& column) {
            language_flow_.panel(ui(), column, tr("Language"),
                                 [this](Rect& inside) { languages(inside); });
            // Translators: the heading over the colours and the size of text.
            look_flow_.panel(ui(), column, tr("Appearance"),
                             [this](Rect& inside) { look(inside); });
            play_flow_.panel(ui(), column, tr_in("settings heading", "Play"),
                             [this](Rect& inside) { play(inside); });
          },
          [this](Rect& column) { data_panels(column); });
    });
    if (asking_ && confirm(ui(), tr("Delete this data?"),
                           tr("{file}. Once deleted, it cannot be brought back.", doomed_.name),
                           tr("Delete"), asking_)) {
      ui().act([item = doomed_](app::App& app) { app.store().discard(item); });
      ui().announce(tr("Deleted"));
    }
  }

 private:
  void note(Rect& room, std::string_view text, float gap = space::small,
            Colour tone = colour::text_muted) {
    flow_paragraph(ui(), room, text, {.font = font::small, .colour = tone, .may_shorten = true},
                   gap);
  }

  // Each in its own words, so that it can be found from any other.
  void languages(Rect& room) {
    constexpr int most_columns = 3;
    const auto& offered = app().languages().offered();
    const int count = static_cast<int>(offered.size()) + 1;
    const int rows = (count + most_columns - 1) / most_columns;
    const int columns = (count + rows - 1) / rows;
    const Rect grid =
        room.cut_top(static_cast<float>(rows) * (size::touch + space::small) - space::small);
    const auto group = row_group(ui(), grid);
    const bool follows = app().settings().get().language.empty();
    for (int index = 0; const app::Languages::Offered& language : offered) {
      // web/elements.ts reads the id, to tell a screen reader how to say the name.
      const Button choice{.id = "language-" + language.code,
                          .text = language.name,
                          .pressed = !follows && language.code == spoken().code};
      if (button(ui(), grid.cell(index++, columns, rows, space::small), choice)) {
        ui().act([code = language.code](app::App& app) { app.choose_language(code); });
      }
    }
    const Button automatic{.id = "automatic-language",
                           // Translators: follows the language of the browser or the system.
                           .text = tr("Automatic"),
                           .pressed = follows};
    if (button(ui(), grid.cell(count - 1, columns, rows, space::small), automatic))
      ui().act([](app::App& app) { app.choose_language(""); });
  }

  std::optional<int> choice_row(Rect& room, std::string_view id, std::string_view name,
                                std::span<const std::string> choices, int chosen) {
    label(ui(), room.cut_top(wanted_line_height(ui(), font::body) + 2, space::tiny), name);
    return segmented(ui(), room.cut_top(size::touch), id, name, choices, chosen);
  }

  void look(Rect& room) {
    app::Settings settings = app().settings().get();
    // Translators: the dark green cloth of a card table, and the pale colours that are its
    // opposite.
    const std::array<std::string, 2> themes = {tr("Felt"), tr("Light")};
    if (const auto theme =
            choice_row(room, "theme", tr("Colours"), themes, static_cast<int>(settings.theme))) {
      settings.theme = static_cast<Theme>(*theme);
    }
    room.cut_top(space::medium);

    std::vector<std::string> sizes;
    sizes.reserve(app::text_sizes.size());
    for (const int size : app::text_sizes) sizes.push_back(percent(size / 100.0, 0));
    const auto chosen =
        std::ranges::find(app::text_sizes, settings.text_size) - app::text_sizes.begin();
    if (const auto size =
            choice_row(room, "text-size", tr("Text size"), sizes, static_cast<int>(chosen))) {
      settings.text_size = app::text_sizes[static_cast<std::size_t>(*size)];
    }
    if (settings != app().settings().get())
      ui().act([settings](app::App& app) { app.settings().set(settings); });
  }

  void play(Rect& room) {
    app::Settings settings = app().settings().get();
    label(ui(), room.cut_top(space::huge, space::tiny), tr("Animation speed"));
    const std::array<std::string, 4> speeds = {tr_in("speed", "Slow"), tr_in("speed", "Normal"),
                                               tr_in("speed", "Fast"), tr_in("speed", "Instant")};
    if (const auto speed =
            segmented(ui(), room.cut_top(size::touch, space::medium), "speed",
                      tr("Animation speed"), speeds, static_cast<int>(settings.speed))) {
      settings.speed = static_cast<app::Speed>(*speed);
    }
    const auto choice = [&](const char* id, const char* name, bool& on, const char* explanation) {
      ui().canvas().line(room.origin(), {room.right(), room.y}, colour::line);
      if (toggle(ui(), room.cut_top(size::touch), id, name, on)) on = !on;
      note(room, explanation, space::medium);
    };
    choice("sound", tr("Sound"), settings.sound, tr("Short sounds for dice, cards and results."));
    choice("four-colour", tr("Four-colour deck"), settings.four_colour_deck,
           tr("Each suit has a colour of its own."));
    sample_cards(room.cut_top(64, space::medium), settings.four_colour_deck);
    choice(
        "live-coach", tr("Live coach"), settings.live_coach,
        tr("In the games of five dice, comments after a mistake. It marks the game as assisted."));
    choice("plain-view", tr("Plain view"), settings.plain_view,
           tr("In a browser, ordinary text and buttons in place of the picture."));

    if (settings == app().settings().get()) return;
    const bool sound_came_on = settings.sound && !app().settings().get().sound;
    ui().act([settings](app::App& app) { app.settings().set(settings); });
    if (sound_came_on) ui().sound(app::Sound::Dice);
  }

  void sample_cards(Rect row, bool four_colour) {
    for (const Suit suit : {Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades}) {
      draw_card(ui().canvas(), row.cut_left(row.height * card_aspect, space::small),
                {.card = {.suit = suit, .rank = Rank::Ace}, .four_colour = four_colour});
    }
  }

  void data_panels(Rect& column) {
    if (!app().store().set_aside().empty()) {
      // Translators: the heading over stored data that could not be read.
      aside_flow_.panel(ui(), column, tr_in("settings heading", "Set aside"),
                        [this](Rect& room) { set_aside(room); });
    }
    data_flow_.panel(ui(), column, tr("Your games"), [this](Rect& room) {
      backups(room);
      pasting(room);
    });
    about_flow_.panel(ui(), column, tr("About"), [this](Rect& room) {
      for (const Message& text : about_paragraphs)
        note(room, text, text == about_paragraphs.back() ? 0 : space::small);
      const std::string source = app().transfers().files().source_address();
      if (source.empty()) return;
      room.cut_top(space::medium);
      // It leads away from the page, so the browser follows it.
      button(ui(), room.cut_top(size::touch),
             {.id = "source", .text = tr("Source code"), .address = source});
    });
  }

  void backups(Rect& room) {
    const app::Importer& importer = app().importer();
    const app::Exporter& exporter = app().exporter();
    note(room, app().storage().description());
    note(room, app().store().trouble(), space::tiny, colour::coral);
    {
      const Rect row = room.cut_top(size::touch, space::small);
      const auto group = row_group(ui(), row);
      if (button(ui(), row.column(0, 2, space::small),
                 {.id = "export",
                  .text = tr("Export a backup"),
                  .icon = Icon::Download,
                  .disabled = exporter.busy()})) {
        ui().act([](app::App& app) { app.exporter().start(app.settings().get()); });
      }
      if (button(ui(), row.column(1, 2, space::small),
                 {.id = "import", .text = tr("Import a file"), .icon = Icon::Upload})) {
        ui().act(app::choose_file);
      }
    }
    const Rect bar = room.cut_top(space::small, space::tiny);
    if (importer.busy() || exporter.busy()) {
      progress_bar(ui(), bar, importer.busy() ? tr("Importing") : tr("Exporting"),
                   static_cast<float>(importer.busy() ? importer.progress() : exporter.progress()));
    }
  }

  void pasting(Rect& room) {
    label(ui(), room.cut_top(space::huge, space::tiny), tr("Paste a link or a record"),
          {font::small.bold()});
    Rect row = room.cut_top(size::touch);
    const auto group = row_group(ui(), row);
    const Rect corner = row.cut_right(80, space::small);
    const FieldChange change = text_field(ui(), row, {"pasted", tr("Link or record")}, pasted_);
    const bool empty = trim(pasted_).empty();
    const bool pressed = button(
        ui(), corner, {.id = "open-pasted", .text = tr_in("verb", "Open"), .disabled = empty});
    if (empty || !(pressed || change.submitted)) return;

    std::string text = std::exchange(pasted_, {});
    if (trim(text).starts_with('{')) {
      ui().act(import_text(std::move(text)));
    } else {
      ui().act(app::go(app::pasted_route(text)));
    }
  }

  void set_aside(Rect& room) {
    const std::vector<app::SetAside>& items = app().store().set_aside();
    note(room,
         tr("These could not be read, and are kept exactly as they were found. A later release may "
            "open them."),
         0);
    for (std::size_t index = 0; index < std::min(items.size(), most_set_aside_shown); ++index) {
      set_aside_item(room, items[index]);
    }
    if (items.size() > most_set_aside_shown) {
      room.cut_top(space::small);
      note(room,
           tr_n("And {count} more.", "And {count} more.", items.size() - most_set_aside_shown), 0);
    }
  }

  void set_aside_item(Rect& room, const app::SetAside& item) {
    room.cut_top(space::medium);
    label(ui(), room.cut_top(space::huge), item.name,
          {.font = font::small.bold(), .may_shorten = true});
    note(room, item.reason, space::small, colour::coral);
    const Rect row = room.cut_top(size::touch);
    const auto group = row_group(ui(), row);
    int column = 0;
    const auto pressed = [&](const char* text) {
      const Rect place = row.column(column++, 3, space::small);
      return button(ui(), place,
                    {concat("aside-", column, '-', item.key), text, concat(text, ": ", item.name)});
    };
    const auto content = [&] { return app().store().read(item.key).value_or(""); };
    if (pressed(tr("Download")))
      ui().act(app::download(item.name, "application/octet-stream", content()));
    if (pressed(tr("Try again"))) ui().act(import_text(content()));
    if (pressed(tr("Delete"))) {
      asking_ = true;
      doomed_ = item;
    }
  }

  Flow page_;
  Flow language_flow_;
  Flow look_flow_;
  Flow play_flow_;
  Flow data_flow_;
  Flow aside_flow_;
  Flow about_flow_;
  std::string pasted_;
  bool asking_ = false;
  app::SetAside doomed_;
};

}  // namespace

std::unique_ptr<Screen> make_settings_screen(Ui& ui, const app::App& app) {
  return std::make_unique<SettingsScreen>(ui, app);
}

}  // namespace chance::ui
