// Any bytes as a record's file.
#include "fuzzing.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chance;
  const auto record = read_record(std::string(data, data + size));
  const auto match = record ? open_record(*record) : record.error();
  if (match) {
    fuzz::check_round_trips(*match);
  } else {
    fuzz::check_refusal(match.error());
  }
  return 0;
}
