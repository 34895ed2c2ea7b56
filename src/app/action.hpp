// What a frame asks for. A screen draws from a const App, so whatever it wants changed it leaves as
// an action, which is carried out once the frame has been built.
#pragma once

#include <functional>
#include <string>

#include "app/route.hpp"
#include "base/message.hpp"

namespace chance::app {

class App;

// It outlives the function that made it, so it captures that function's locals by value.
using Action = std::function<void(App&)>;

// The actions that many screens have.

Action go(Route route);
// Goes to a saved game's screen.
Action resume(std::string id);
// `copied` is the notice that follows.
Action copy(std::string text, Message copied);
// Through the share sheet, or else the clipboard.
Action send(std::string text, Message copied);
inline constexpr Message link_copied = msg("Link copied.");
inline constexpr Message result_copied = msg("Result copied.");
// The link of a game with friends, with the turn that is ready to go.
Action copy_turn(std::string id);
Action send_turn(std::string id);
// Reminds friends who have not moved, by sending it again.
Action nudge(std::string id);
// Starts or joins the rematch of that game.
Action rematch(std::string id);
// The same, and sends the invitation unless a first turn will carry it.
Action invite_again(std::string id);
// Deletes a game in progress, and tells any friends who are in it.
Action delete_unfinished(std::string id);
Action download(std::string name, std::string media_type, std::string content);
// Asks for a file to import.
void choose_file(App& app);

}  // namespace chance::app
