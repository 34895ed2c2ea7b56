// Any bytes typed at `chance console` or at `chance play`, which the first byte chooses between.
#include <algorithm>
#include <sstream>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "fuzzing.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chance;
  std::string input(data, data + size);
  const std::size_t choice = fuzz::take_choice(input, 2 * all_games().size());
  const bool playing = choice < all_games().size();
  // A hint solves Yahtzee, which takes half a minute under the sanitizers.
  if (playing && ascii_lower(input).find("hint") != std::string::npos) return -1;

  std::istringstream in(input);
  std::ostringstream out;
  cli::Io io{in, out, out};
  if (playing) {
    cli::PlayArguments arguments;
    arguments.game = all_games()[choice]->info.id;
    arguments.seed = "fuzz";
    fuzz::promise(bool(cli::play_command(arguments, io)), "no typing makes a game fail");
  } else {
    fuzz::promise(bool(cli::console_command({"fuzz"}, io)), "no typing makes the menu fail");
  }
  std::string shown = out.str();
  std::erase_if(shown, [](char character) { return character == '\n' || character == '\t'; });
  fuzz::promise(printable(shown) == shown, "nothing typed reaches the terminal as a command");
  return 0;
}
