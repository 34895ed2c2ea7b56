// The wings that a game's own screens are given. Storage, import and export are not among them.
#pragma once

#include "app/play/sounds.hpp"
#include "app/ports/jobs.hpp"
#include "app/saving/open_games.hpp"
#include "app/sharing/transfers.hpp"
#include "play/resources.hpp"

namespace chance::app {

class Friends;

struct GameServices {
  Router& router;
  Notices& notices;
  SettingsFile& settings;
  OpenGames& games;
  History& history;
  Resources& resources;
  SoundPlayer& sounds;
  Transfers& transfers;
  Clock& clock;
  Jobs& jobs;
  Cache& cache;
  Friends& friends;
};

}  // namespace chance::app
