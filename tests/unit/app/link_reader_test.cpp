// Every kind of link, after whatever mail and chat do to one.
#include "app/sharing/link_reader.hpp"

#include <doctest/doctest.h>

#include <cctype>

#include "app/sharing/sharing.hpp"
#include "base/sha256.hpp"
#include "base/text.hpp"
#include "friends/device.hpp"
#include "support/mentions.hpp"

namespace chance::app {
namespace {

// A game, a challenge, an invitation and a turn.
std::vector<std::string> links_with_codes() {
  const test::Device ann("Ann", 1);
  const test::Device ben("Ben", 2);
  const std::string invitation = ann.invite("yahtzee");
  ben.join(invitation);
  ben.take_turn();
  const Match played = test::random_match("yahtzee", "links");
  const Files& files = ann.tab->platform.files;
  return {link_to(played, files), link_to(challenge_from(played), files), invitation, ben.link()};
}

std::vector<std::string> links_of_every_kind() {
  std::vector<std::string> links = links_with_codes();
  for (const char* fragment :
       {"#/daily", "#/odds?experiment=roll&seed=00ff5e0c9a7b41d2836f0e1d2c3bfade",
        "#/odds?experiment=war&seed=demo&trials=10000",
        "#/advisor?dice=44444&left=0&filled=fours.yahtzee&upper=12"}) {
    links.push_back(concat("https://example.org/dice/", fragment));
  }
  return links;
}

std::string fragment_in(const std::string& link) { return link.substr(link.find('#')); }

class Mangler {
 public:
  explicit Mangler(int round) : chance_(*Seed::parse("mangler"), concat(round)) {}

  std::string one_of(std::initializer_list<const char*> texts) {
    return texts.begin()[chance_.below(static_cast<int>(texts.size()))];
  }

  // Not at all, its '#' alone, or all of it, once or twice.
  std::string encoded(std::string link) {
    const int way = chance_.below(4);
    if (way == 1) link.replace(link.find('#'), 1, "%23");
    for (int round = 1; round < way; ++round) link = escaped(link);
    return link;
  }

  // A one-line field shows a line break as a space, or drops it.
  std::string wrapped(const std::string& link) {
    const std::string gap =
        one_of({"", "\n", "\r\n", " ", "\n> ", "\r\n> > ", " >> ", ">", "\n  ", "\n| ", "\u200B"});
    const int width = 40 + chance_.below(40);
    int column = chance_.below(width);
    std::string lines;
    for (const char character : link) {
      if (++column % width == 0) lines += gap;
      lines += character;
    }
    return lines;
  }

  std::string in_a_message(const std::string& link) {
    return one_of({"", "Your turn! ", "On 1 May, Ann wrote:\n> ", "Game #2 (", "<", "\""}) + link +
           one_of({"", "\n", ".", ")", ">", "\"", " see you", "\n\nAnn\n> older words",
                   ", a bad day"});
  }

  static std::string escaped(std::string_view text) {
    std::string escapes;
    for (const char character : text) {
      const auto byte = static_cast<std::uint8_t>(character);
      const bool kept = std::isalnum(byte) != 0 || character == '.';
      escapes += kept ? std::string(1, character) : '%' + ascii_upper(to_hex({&byte, 1}));
    }
    return escapes;
  }

 private:
  SeedStream chance_;
};

TEST_CASE("A mangled link leads where the sound one does, pasted or clicked") {
  int round = 0;
  for (const std::string& link : links_of_every_kind()) {
    const std::string wanted = fragment_in(link);
    for (int left = 300; left > 0; --left) {
      Mangler mangler(++round);
      const std::string text = mangler.in_a_message(mangler.wrapped(mangler.encoded(link)));
      CAPTURE(text);
      REQUIRE(pasted_route(text).fragment() == wanted);
      const std::string address = '#' + Mangler::escaped(mangler.wrapped(wanted.substr(1)));
      CAPTURE(address);
      REQUIRE(clicked_route(address).fragment() == wanted);
    }
  }
}

TEST_CASE("A code alone leads where its link does") {
  int round = 0;
  for (const std::string& link : links_with_codes()) {
    for (int left = 100; left > 0; --left) {
      Mangler mangler(++round);
      const std::string text =
          mangler.in_a_message(mangler.wrapped(link.substr(link.find('=') + 1)));
      CAPTURE(text);
      REQUIRE(pasted_route(text).fragment() == fragment_in(link));
    }
  }
}

TEST_CASE("A mangled link that was cut short says so, and asks for it again") {
  const test::Device cy("Cy", 3);
  int round = 0;
  for (const std::string& link : links_with_codes()) {
    for (std::size_t length = link.find('#') + 3; length < link.size(); ++length) {
      if (link.substr(0, length + 1).ends_with("friend?") ||
          link.substr(0, length).ends_with("friend?"))
        continue;  // a page of its own
      Mangler mangler(++round);
      const std::string text = mangler.wrapped(mangler.encoded(link.substr(0, length))) +
                               mangler.one_of({"", "…", "...", "\n"});
      CAPTURE(text);
      const Route route = pasted_route(text);
      const std::string told = cy.open(route.fragment());
      const std::string fault =
          route.page == shared_page ? std::string(cy.tab->app.games().viewed().fault) : told;
      REQUIRE(fault == test::Mentions("cut short"));
      REQUIRE(fault == test::Mentions("Ask for it again"));
    }
  }
}

TEST_CASE("The words after a link that was cut short are not taken for the rest of it") {
  const std::string link = links_with_codes().front();
  test::Tab tab;
  const std::string start = link.substr(0, link.size() - 30);
  tab.open(pasted_route(start + " is the game that I told you about on Monday night").fragment());
  CHECK(std::string(tab.app.games().viewed().fault) == test::Mentions("cut short"));
}

TEST_CASE("A sound address is taken as it stands") {
  for (const char* fragment : {"#/", "#/yahtzee?seed=ends.", "#/?seed=a%20b", "#/replay?id=A_b-1",
                               "#/shared?text=see%20%23%2Fdaily"}) {
    CHECK(clicked_route(fragment).fragment() == fragment);
  }
}

}  // namespace
}  // namespace chance::app
