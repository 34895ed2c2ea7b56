// The one way from C++ to the page's script: named services that take and give bytes. Their other
// half is web/bridge.ts. A service that throws is a refusal, never an abort.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace chance::platform {

class Bridge {
 public:
  using Arguments = std::initializer_list<std::string_view>;
  using RequestId = int;
  // A failure is always the last answer.
  using Reply = std::function<void(Result<std::string> answer, bool last)>;

  enum class Delivery : std::uint8_t { Progress, Done, Failed };

  // Runs a service that answers at once.
  static Result<std::string> call(std::string_view service, Arguments arguments = {});
  // As call(), where there is no answer and nothing to do about a failure.
  static void send(std::string_view service, Arguments arguments = {});

  // Starts a service that answers later, perhaps many times.
  RequestId request(std::string_view service, Arguments arguments, Reply reply);
  // Aborts the service's signal, and drops its answers from now on.
  void cancel(RequestId id);

  // The script has an answer to a request.
  void deliver(RequestId id, Delivery delivery, std::string answer);

 private:
  struct Pending {
    RequestId id;
    Reply reply;
  };

  void forget(RequestId id);

  std::vector<Pending> pending_;
  RequestId last_id_ = 0;
};

}  // namespace chance::platform
