// The `chance` program: the command line, which opens the window when it is given no command.
#include "cli/cli.hpp"
#include "platform/native/desktop.hpp"

int main(int argc, char** argv) {
  return chance::cli::run(argc, argv, chance::cli::standard_io(), chance::platform::run_desktop);
}
