// All that the Odds screen's address says, so that a link to it gives the same figures.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "app/route.hpp"
#include "odds/experiment.hpp"
#include "odds/prediction.hpp"

namespace chance::app {

inline constexpr std::string_view odds_page = "odds";

// One device's part in a class.
struct Classroom {
  enum class Stage : std::uint8_t {
    Inviting,  // the teacher shows the link                pupils=30&show=link
    Pooling,   // and then everybody's trials               pupils=30
    Picking,   // a pupil has opened the link               pupils=30&pupil=ask
    Running,   // and runs their own                        pupils=30&pupil=12
  };

  Stage stage = Stage::Inviting;
  int pupils = 30;
  std::int64_t each = 100;  // trials
  int pupil = 0;            // while Running
};

struct OddsAddress {
  const odds::Experiment* experiment;
  odds::Plan plan;
  std::int64_t trials = 0;  // 0 if it names none
  odds::Prediction prediction = {};
  std::optional<Classroom> classroom = {};

  // What the route leaves out of the plan is as in `before`.
  static Result<OddsAddress> read(const Route& route, const OddsAddress& before);
  Route route() const;
};

// The plan that the page runs unless it is told another variant.
odds::Plan page_plan(const odds::Experiment& experiment, const Seed& seed);

}  // namespace chance::app
