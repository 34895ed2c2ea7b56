#include "odds/trial_kind.hpp"

#include "base/message.hpp"

namespace chance::odds {

std::string count_text(TrialKind kind, std::int64_t trials) {
  switch (kind) {
    case TrialKind::Flip: return tr_n("{count} flip", "{count} flips", trials);
    case TrialKind::Roll: return tr_n("{count} roll", "{count} rolls", trials);
    case TrialKind::Shuffle: return tr_n("{count} shuffle", "{count} shuffles", trials);
    case TrialKind::Turn: return tr_n("{count} turn", "{count} turns", trials);
    case TrialKind::Game: break;
  }
  return tr_n("{count} game", "{count} games", trials);
}

std::string run_text(TrialKind kind, std::int64_t trials) {
  switch (kind) {
    case TrialKind::Flip: return tr_n("Run {count} flip", "Run {count} flips", trials);
    case TrialKind::Roll: return tr_n("Run {count} roll", "Run {count} rolls", trials);
    case TrialKind::Shuffle: return tr_n("Run {count} shuffle", "Run {count} shuffles", trials);
    case TrialKind::Turn: return tr_n("Run {count} turn", "Run {count} turns", trials);
    case TrialKind::Game: break;
  }
  return tr_n("Run {count} game", "Run {count} games", trials);
}

std::string too_few_text(TrialKind kind, std::int64_t enough) {
  switch (kind) {
    case TrialKind::Flip:
      return tr_n("Too few to judge: it takes about {count} flip.",
                  "Too few to judge: it takes about {count} flips.", enough);
    case TrialKind::Roll:
      return tr_n("Too few to judge: it takes about {count} roll.",
                  "Too few to judge: it takes about {count} rolls.", enough);
    case TrialKind::Shuffle:
      return tr_n("Too few to judge: it takes about {count} shuffle.",
                  "Too few to judge: it takes about {count} shuffles.", enough);
    case TrialKind::Turn:
      return tr_n("Too few to judge: it takes about {count} turn.",
                  "Too few to judge: it takes about {count} turns.", enough);
    case TrialKind::Game: break;
  }
  return tr_n("Too few to judge: it takes about {count} game.",
              "Too few to judge: it takes about {count} games.", enough);
}

std::string each_text(TrialKind kind, std::int64_t trials) {
  return kind == TrialKind::Flip ? tr_n("{count} flip each", "{count} flips each", trials)
                                 : tr_n("{count} roll each", "{count} rolls each", trials);
}

std::string latest_text(TrialKind kind) {
  switch (kind) {
    case TrialKind::Flip: return tr("The latest flip");
    case TrialKind::Roll: return tr("The latest roll");
    case TrialKind::Shuffle: return tr("The latest shuffle");
    case TrialKind::Turn: return tr("The latest turn");
    case TrialKind::Game: break;
  }
  return tr("The latest game");
}

}  // namespace chance::odds
