// One running copy of the app, without its picture. A new Tab on the same Disk is a second tab, or
// the first after a reload.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "fake_platform.hpp"

namespace chance::test {

// A seeded game after at most `moves` moves, each legal and otherwise arbitrary, between as few
// people as it takes.
Match random_match(std::string_view game, std::string_view seed,
                   std::size_t moves = limits::record_moves);

// Makes one such move, or asks for the chance that is due.
void make_any_move(app::GameSession& session);

class Tab {
 public:
  explicit Tab(std::shared_ptr<Disk> disk = std::make_shared<Disk>(), app::Relay* relay = nullptr);

  // One frame, with no answer from the archive.
  void frame();
  // Frames and answers until nothing more happens.
  void settle();

  void open(std::string_view fragment);
  app::GameSession& session(std::string_view game);
  // Each move has its frame.
  void play(std::string_view game, std::size_t moves);
  void finish(std::string_view game);

  std::vector<app::Summary> history();
  // Gives what the player is told.
  std::string import(std::string bytes);
  std::string backup();
  // Every waiting notice, a line each, the newest first. They are dismissed.
  std::string take_notices();

  const std::shared_ptr<Disk>& disk() const { return platform.storage.disk; }

  FakePlatform platform;
  app::App app;
};

// With the remembered line-up.
void new_game(Tab& tab, std::string_view game);
void finish_games(Tab& tab, std::string_view game, int count);

// Damages a stored text at the last place where `old_part` stands.
std::string replaced(std::string text, std::string_view old_part, std::string_view new_part);

}  // namespace chance::test
