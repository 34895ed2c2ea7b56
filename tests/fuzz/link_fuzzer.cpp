// Any bytes as a pasted link, and as a link's payload: no mutation would get past the checksum.
#include "app/sharing/link_reader.hpp"
#include "app/sharing/sharing.hpp"
#include "formats/link_bytes.hpp"
#include "fuzzing.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chance;
  const std::string input(data, data + size);
  const app::Route pasted = app::pasted_route(input);
  const std::string pasted_code(pasted.parameter(app::link_parameter).value_or(""));
  for (const std::string& code : {pasted_code, link::seal(input)}) {
    if (const auto match = read_link_code(code, open_record)) {
      fuzz::check_round_trips(*match);
    } else {
      fuzz::check_refusal(match.error());
    }
  }
  return 0;
}
