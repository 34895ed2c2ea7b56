// Writing the player's answers into the settings.
#include "app/history/people_actions.hpp"

#include <algorithm>
#include <utility>

#include "app/app.hpp"
#include "app/history/people.hpp"
#include "base/message.hpp"
#include "core/display_names.hpp"

namespace chance::app {
namespace {

void say_links(App& app, const std::vector<NameLink>& links) {
  app.settings().change([&](Settings& settings) {
    for (const NameLink& link : links) settings.identities.say(link, app.clock().unix_time());
  });
}

// Not where both have a seat.
void rename_in_lineups(Settings& settings, std::string_view name, const std::string& new_name) {
  if (!check_name(new_name)) return;  // a namesake's number has made it too long to be typed
  for (Lineup& lineup : settings.lineups) {
    const auto seat_of = [&](std::string_view wanted) {
      return std::ranges::find_if(lineup.players, [&](const Player& player) {
        return likeness(player.name) == likeness(wanted);
      });
    };
    const auto seat = seat_of(name);
    const auto other = seat_of(new_name);
    const auto none = lineup.players.end();
    if (seat != none && seat->is_person() && (other == none || other == seat))
      seat->name = new_name;
  }
}

void tell_if_stored(App& app, std::string text, Action undo) {
  if (app.settings().outcome() == Written::Done)
    app.notices().tell(std::move(text), std::move(undo));
}

}  // namespace

Action choose_you(std::string name) {
  return [name = std::move(name)](App& app) {
    app.settings().change([&](Settings& settings) { settings.identities.you = name; });
  };
}

Action rename_person(std::string name, std::string new_name) {
  return [name = std::move(name), new_name = std::move(new_name)](App& app) {
    if (name == new_name) return;
    const std::vector<Lineup> before = app.settings().get().lineups;
    app.settings().change([&](Settings& settings) {
      settings.identities.say({name, new_name}, app.clock().unix_time());
      rename_in_lineups(settings, name, new_name);
    });
    // Only now is it still known which seats were whose.
    const auto undo = [=, after = app.settings().get().lineups](App& later) {
      later.settings().change([&](Settings& settings) {
        settings.identities.say({.name = name, .person = new_name, .holds = false},
                                later.clock().unix_time());
        if (settings.lineups == after) settings.lineups = before;
      });
    };
    tell_if_stored(app, tr("{old_name} is now {new_name}.", shown_name(name), shown_name(new_name)),
                   undo);
  };
}

Action keep_apart(std::string name, std::string other) {
  return [link = NameLink{.name = std::move(name), .person = std::move(other), .holds = false}](
             App& app) { say_links(app, {link}); };
}

Action hand_over(std::string name, std::vector<std::string> games, std::string namesake) {
  return [name = std::move(name), games = std::move(games),
          namesake = std::move(namesake)](App& app) {
    const Summaries typed = app.history().games();
    const Summaries known = app.history().people().games();
    std::vector<NameLink> links;
    for (std::size_t index = 0; index < known.size(); ++index) {
      if (std::ranges::count(games, known[index]->id) == 0) continue;
      for (std::size_t seat = 0; seat < known[index]->seats.size(); ++seat) {
        if (known[index]->seats[seat].name == name)
          links.push_back({typed[index]->seats[seat].name, namesake, known[index]->id});
      }
    }
    say_links(app, links);
    tell_if_stored(app,
                   tr_n("{count} game now counts for {name}.",
                        "{count} games now count for {name}.", links.size(), shown_name(namesake)),
                   undo_links(links));
  };
}

Action undo_links(std::vector<NameLink> links) {
  for (NameLink& link : links) link.holds = false;
  return [links = std::move(links)](App& app) {
    if (links.empty()) return;
    say_links(app, links);
    // A name that never played was only another for the old one, which takes its places back.
    const NameLink& link = links.front();
    const People& people = app.history().people();
    if (!link.game.empty() || people.has(link.person)) return;
    app.settings().change([&](Settings& settings) {
      rename_in_lineups(settings, people.name_of(link.person), link.name);
      if (people.are_one(people.you(), link.person)) settings.identities.you = link.name;
    });
  };
}

}  // namespace chance::app
