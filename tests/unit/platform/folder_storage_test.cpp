// Storage in real files: two running copies, a full disk, and a process that is killed as it saves.
#include "platform/native/folder_storage.hpp"

#include <doctest/doctest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>

#include "base/text.hpp"
#include "games/registry.hpp"
#include "support/tab.hpp"

namespace chance::platform {
namespace {

namespace fs = std::filesystem;
using app::Written;

class TemporaryFolder {
 public:
  TemporaryFolder() { REQUIRE(mkdtemp(path_.data()) != nullptr); }
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  // It does not exist yet, as on a first run.
  std::string data() const { return path_ + "/user data"; }

 private:
  std::string path_ = fs::temp_directory_path() / "chance-XXXXXX";
};

// The app on real files, and otherwise on the tests' platform.
class Program {
 public:
  Program(const std::string& folder, int run) : storage_(folder, events_), app(platform(run)) {}

  void settle() {
    for (bool more = true; more;) {
      posted_ = false;
      events_.run();
      app.begin_frame();
      more = app.end_frame() || posted_;
    }
  }

 private:
  app::Platform platform(int run) {
    fake_.seeds_given = run * 100'000;
    return {fake_, fake_, fake_, fake_, fake_, fake_.jobs, storage_, fake_.files, fake_.locales};
  }

  bool posted_ = false;
  EventQueue events_{[this] { posted_ = true; }};
  test::FakePlatform fake_;
  FolderStorage storage_;

 public:
  app::App app;
};

const Rules& game() { return **find_game("21"); }

// What must never go back: finished games, and then moves in the open one.
struct Progress {
  std::size_t games = 0;
  std::size_t moves = 0;

  auto operator<=>(const Progress&) const = default;
};

Progress progress_of(Program& program) {
  program.app.history().load();
  program.settle();
  const Match& match = program.app.games().session(game()).match();
  return {program.app.history().games().size(), match.finished() ? 0 : match.record().moves.size()};
}

// Reports each move once it has been saved, which is when a player would see it.
[[noreturn]] void play_until_killed(const std::string& folder, int run, int reports) {
  Program program(folder, run);
  for (;;) {
    if (program.app.games().session(game()).match().finished()) {
      expect_ok(
          program.app.games().start_game(game(), program.app.settings().get().lineup(game().info)));
    }
    test::make_any_move(program.app.games().session(game()));
    const Progress saved = progress_of(program);
    if (write(reports, &saved, sizeof saved) != sizeof saved) _exit(1);
  }
}

// The last progress that a child reported before it was killed.
Progress kill_while_saving(const std::string& folder, int run) {
  std::array<int, 2> pipe_ends{};
  REQUIRE(pipe(pipe_ends.data()) == 0);
  const pid_t child = fork();
  REQUIRE(child >= 0);
  if (child == 0) play_until_killed(folder, run, pipe_ends[1]);
  close(pipe_ends[1]);

  Progress saved;
  for (int moves = 0; read(pipe_ends[0], &saved, sizeof saved) == sizeof saved; ++moves) {
    if (moves != run % 5) continue;
    usleep(static_cast<useconds_t>(run * 137 % 2000));
    kill(child, SIGKILL);
  }
  close(pipe_ends[0]);
  int status = 0;
  waitpid(child, &status, 0);
  CHECK((WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
  return saved;
}

TEST_CASE("kill -9 at any moment loses no saved move and damages nothing") {
  const TemporaryFolder folder;
  Progress saved;
  for (int run = 1; run <= 40; ++run) {
    saved = kill_while_saving(folder.data(), 2 * run - 1);
    Program restarted(folder.data(), 2 * run);
    CHECK(progress_of(restarted) >= saved);
    CHECK(restarted.app.notices().current() == nullptr);
    CHECK(restarted.app.games().continuable().size() <= 1);
  }
  CHECK(saved.games > 3);
}

TEST_CASE("Two copies notice each other's writes, and cannot overwrite them") {
  const TemporaryFolder folder;
  EventQueue events([] {});
  FolderStorage first_copy(folder.data(), events);
  FolderStorage second_copy(folder.data(), events);
  app::Store& first = first_copy.store();
  app::Store& second = second_copy.store();

  CHECK(first.read("saves/a.json") == "");
  CHECK(first.write({"saves/a.json", "one", ""}) == Written::Done);
  CHECK_FALSE(first.take_outside_change());
  CHECK(second.write({"saves/a.json", "two", ""}) == Written::Conflict);
  CHECK(second.take_outside_change());
  CHECK_FALSE(second.take_outside_change());
  CHECK(second.keys("saves/") == std::vector<std::string>{"saves/a.json"});
  CHECK(second.write({"saves/a.json", std::nullopt, "one"}) == Written::Done);
  CHECK(first.take_outside_change());
  CHECK(first.keys("saves/").empty());
}

TEST_CASE(
    "A write that does not fit leaves the old file, and a folder that cannot be made is blocked") {
  const TemporaryFolder folder;
  EventQueue events([] {});
  FolderStorage storage(folder.data(), events);
  CHECK(storage.store().write({"a", "old"}) == Written::Done);

  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{1000, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const Written outcome = storage.store().write({"a", std::string(2000, 'x')});
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  CHECK(outcome == Written::Full);
  CHECK(storage.store().read("a") == "old");

  FolderStorage under_a_file(folder.data() + "/a/inside", events);
  CHECK(under_a_file.store().write({"b", "new"}) == Written::Blocked);
  CHECK_FALSE(under_a_file.store().read("b"));
}

}  // namespace
}  // namespace chance::platform
