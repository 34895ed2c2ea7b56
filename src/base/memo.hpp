// A value that is worked out from some inputs, and kept until they change.
#pragma once

#include <optional>
#include <tuple>

namespace chance {

template <class Value, class... Inputs>
class Memo {
 public:
  // `work_out` takes no arguments, and must depend on nothing but the inputs. What it gave holds
  // until the next call.
  template <class WorkOut>
  const Value& of(const Inputs&... inputs, const WorkOut& work_out) const {
    if (!inputs_ || *inputs_ != std::tie(inputs...)) {
      value_ = work_out();
      inputs_.emplace(inputs...);
    }
    return value_;
  }

 private:
  mutable std::optional<std::tuple<Inputs...>> inputs_;
  mutable Value value_ = {};
};

}  // namespace chance
