// A value that is worked out from some inputs, and kept until they or the language change.
#pragma once

#include <optional>
#include <tuple>

#include "base/language.hpp"

namespace chance {

template <class Value, class... Inputs>
class Memo {
 public:
  // `work_out` takes no arguments, and must depend on nothing but the inputs. What it gave holds
  // until the next call.
  template <class WorkOut>
  const Value& of(const Inputs&... inputs, const WorkOut& work_out) const {
    if (language_ != &spoken() || !inputs_ || *inputs_ != std::tie(inputs...)) {
      value_ = work_out();
      inputs_.emplace(inputs...);
      language_ = &spoken();
    }
    return value_;
  }

 private:
  mutable std::optional<std::tuple<Inputs...>> inputs_;
  mutable const Language* language_ = nullptr;
  mutable Value value_ = {};
};

}  // namespace chance
