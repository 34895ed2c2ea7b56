// Seeds and their streams.
#include "core/random.hpp"

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "core/limits.hpp"

namespace chance {

Result<Seed> Seed::parse(std::string_view text) {
  constexpr std::string_view alphabet =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789._-";
  if (text.empty()) return refuse("A seed cannot be empty.");
  if (const std::size_t fault = text.find_first_not_of(alphabet); fault != text.npos) {
    return refuse("A seed may hold only A-Z, a-z, 0-9, '.', '_' and '-', not {text}.",
                  in_quotes(first_characters(text.substr(fault), 1)));
  }
  if (text.size() > limits::seed_characters) {
    return Error{tr_n("A seed may have at most {count} character, not {length}.",
                      "A seed may have at most {count} characters, not {length}.",
                      limits::seed_characters, text.size())};
  }
  return Seed(std::string(text));
}

Seed Seed::from_entropy(const Entropy& entropy) { return Seed(to_hex(entropy)); }

std::string Seed::fingerprint() const { return to_hex(sha256(text_)); }

Seed Seed::numbered(int game) const { return Seed(concat(text_, '.', game)); }

SeedStream::SeedStream(const Seed& seed, std::string_view label)
    : prefix_(concat(seed.text(), ':', label, ':')) {}

std::uint8_t SeedStream::next_byte() {
  const auto offset = static_cast<std::size_t>(bytes_taken_ % block_.size());
  if (offset == 0) block_ = sha256(concat(prefix_, bytes_taken_ / block_.size()));
  ++bytes_taken_;
  return block_[offset];
}

}  // namespace chance
