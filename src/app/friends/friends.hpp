// Games with friends on other devices: inviting, joining, and passing turns by link or through the
// relay. It knows no game; one takes part by GameInfo::with_friends.
//
// An `id` is that of a party or of any of its games' records. What a screen asks for changes only
// the party. The saved games and the address follow in step(), once the frame has been built.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/friends/parties.hpp"
#include "app/friends/receive.hpp"
#include "app/router.hpp"
#include "app/saving/saved_games.hpp"
#include "app/settings/settings_file.hpp"

namespace chance::app {

inline constexpr std::string_view friend_page = "friend";
inline constexpr std::string_view message_parameter = "m";

// What has come of the link in the address, unless it has led to a party of this device.
struct OpenedLink {
  std::optional<Party> invitation = {};  // with a seat free
  std::optional<Party> full_table = {};  // at which this device has no seat
  std::string fault = {};                // with none of the three, it is still being read
};

// How things stand between this device and the others.
struct Contact {
  bool live = false;         // the relay is carrying the game
  bool owes_link = false;    // the others know less than we do until they get a link
  std::string trouble = {};  // why the relay is not carrying a live game
};

class Friends {
 public:
  struct Needs {
    const Platform& platform;
    Router& router;
    Notices& notices;
    SettingsFile& settings;
    CheckedStore& store;
    SavedGames& saves;
    Resources& resources;
  };

  explicit Friends(const Needs& app) : app_(app), parties_(app.store, app.platform.clock) {}

  // The server for live play; empty if there is none.
  std::string relay() const;
  const Membership* find(std::string_view id) const;
  // The latest first.
  std::vector<const Membership*> all() const;
  Contact contact(std::string_view id) const;
  const OpenedLink& opened_link() const { return opened_; }

  Status invite(const Rules& rules, int size, const std::string& name, bool live,
                const Option& chosen = {});
  // Asks for a seat at opened_link()'s invitation.
  Status join(const std::string& name, bool live);
  // The invitation, or the game up to the last turn that has gone.
  std::string link(std::string_view id) const;
  // The same with our finished turn, which has now gone.
  std::string hand_over(std::string_view id);
  void resign(std::string_view id);
  // Whether a finished game has a rematch to go to, or one can be offered.
  bool can_rematch(std::string_view id) const;
  void rematch(std::string_view id);
  // Withdraws an invitation, or gives up the party along with its unfinished game.
  void forget(std::string_view id);

  // The address has changed.
  void follow_route();
  void catch_up() { parties_.catch_up(); }
  // Call it after each frame's moves have been saved. Returns whether anything has changed.
  bool step();

 private:
  std::string random_bytes(std::size_t count) const;
  Member introduce(const std::string& name);
  void send_own_moves(JoinedParty& joined) const;
  void open_link();
  void open_unknown_link(Message message);
  Result<Receipt> take(JoinedParty& joined, const Message& message);
  void unseat(JoinedParty& joined, const Party& theirs);
  void connect(JoinedParty& joined, int& lines_left);
  void use_line(JoinedParty& joined);
  bool is_on_screen(const JoinedParty& joined) const;
  bool show_wanted();

  Needs app_;
  Parties parties_;
  OpenedLink opened_;
  std::string unread_link_;
  std::string wanted_;   // the id to go to
  std::string warning_;  // of the relay's trouble, while it lasts
};

}  // namespace chance::app
