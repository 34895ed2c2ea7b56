// Games with friends on other devices: inviting, joining, and passing turns by link or through the
// relay. It knows no game; one takes part by GameInfo::with_friends.
//
// An `id` is that of a party or of any of its games' records. What a screen asks for changes only
// the party. The sessions and the address follow in step(), once the frame has been built.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/friends/hearing.hpp"
#include "app/friends/parties.hpp"
#include "app/router.hpp"
#include "app/saving/saved_games.hpp"
#include "app/settings/settings_file.hpp"
#include "base/text.hpp"

namespace chance::app {

inline constexpr std::string_view friend_page = "friend";
inline constexpr std::string_view message_parameter = "m";

// What has come of the link in the address, unless it has led to a party of this device.
struct OpenedLink {
  std::optional<FriendMessage> message = {};
  std::string fault = {};  // with neither, it is still being read

  bool is_invitation() const {
    return message && message->errand == Errand::Friends && !message->party.is_full();
  }
  // Whose seats this device can take: all but the sender's, unless that is the one being moved.
  std::vector<Member> seats() const;
};

// How things stand between this device and the others.
struct Contact {
  bool live = false;         // the relay is carrying the game
  bool owes_link = false;    // the others know less than we do until they get a link
  std::string trouble = {};  // why the relay is not carrying a live game
  bool overdue = false;      // nothing has happened for a while, so a nudge is in order
};

// What a party is waiting for. The first three wait for the player.
enum class Due : std::uint8_t { Turn, Link, Look, Friend, Guests, Nothing };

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

  explicit Friends(const Needs& app);

  // The server for live play; empty if there is none.
  std::string relay() const;
  const Membership* find(std::string_view id) const;
  // In the order of Due, and then the latest first.
  std::vector<const Membership*> all() const;
  Contact contact(std::string_view id) const;
  Due due(const Membership& ours) const;
  // How many parties wait for the player, in this game or else in any.
  int waiting_count(std::string_view game = {}) const;
  const OpenedLink& opened_link() const { return opened_; }

  // Options that are not `chosen` have their defaults.
  Status invite(const Rules& rules, int size, const std::string& name, bool live,
                std::span<const Option> chosen = {});
  // Asks for a seat at opened_link()'s invitation.
  Status join(const std::string& name, bool live);
  // Plays one of opened_link()'s seats on this device too.
  void take_seat(const std::string& token, bool live);
  // Takes in a party from a backup. Returns whether it had anything new.
  bool restore(Membership theirs);
  void set_live(std::string_view id, bool live);
  // Switches the notifications on the player's phone on or off.
  void flip_bell(std::string_view id);
  // In a live game, tells the relay and the friend's phone once more.
  void nudge(std::string_view id);
  Relay::Permission alert_permission() const;

  // The invitation, or the game with our finished turn. Nothing has gone until note_sent().
  std::string link(std::string_view id) const;
  void note_sent(std::string_view id);
  // For another device of the player's own: the game, even with half a turn.
  std::string moving_link(std::string_view id) const;

  // The guests whom the host can put out: before the game is under way, and later one who holds up
  // a table of three or more.
  std::vector<Member> removable(std::string_view id) const;
  void remove_guest(std::string_view id, const std::string& token);
  void resign(std::string_view id);
  // Whether a finished game has a rematch to go to, or one can be offered.
  bool can_rematch(std::string_view id) const;
  void rematch(std::string_view id);
  // Withdraws an invitation, or resigns a game that is being deleted.
  void forget(std::string_view id);

  // The address has changed.
  void follow_route();
  void catch_up();
  // Call it after each frame's moves have been saved. Returns whether anything has changed.
  bool step();

 private:
  // A finished game is listened to for this long, in case of a rematch.
  static constexpr std::int64_t rematch_seconds = std::int64_t{12} * 60 * 60;

  std::string random_bytes(std::size_t count) const;
  Member introduce(const std::string& name);
  std::string address_of(Party told, const Membership& ours, Errand errand) const;
  // Calls `deed` with the membership, if there is one, and has it stored.
  void change(std::string_view id, const std::function<void(Membership&)>& deed);
  void note_play();
  bool derive();
  void open_link();
  void open_unknown_link(FriendMessage message);
  Result<Hearing> take(JoinedParty& joined, const FriendMessage& message, Carrier carrier,
                       std::int64_t sent);
  void unseat(JoinedParty& joined, const Party& theirs);
  void connect(JoinedParty& joined, int& lines_left);
  void hear_line(JoinedParty& joined);
  void send_line(JoinedParty& joined) const;
  bool warn_of_trouble();
  std::int64_t now() const { return app_.platform.clock.unix_time(); }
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
