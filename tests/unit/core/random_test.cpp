// SHA-256, seeds, their streams and the shuffle.
#include "core/random.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <vector>

#include "support/mentions.hpp"

namespace chance {
namespace {

class Scripted final : public ByteSource {
 public:
  explicit Scripted(std::vector<int> bytes) : bytes_(std::move(bytes)) {}
  std::uint8_t next_byte() override { return static_cast<std::uint8_t>(bytes_.at(taken_++)); }
  std::size_t taken() const { return taken_; }

 private:
  std::vector<int> bytes_;
  std::size_t taken_ = 0;
};

std::string hash(std::string_view message) { return to_hex(sha256(message)); }

TEST_CASE("SHA-256 gives the standard's vectors") {
  CHECK(hash("") == "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855");
  CHECK(hash("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  CHECK(hash("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq") ==
        "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1");
  CHECK(hash(std::string(1'000'000, 'a')) ==
        "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
}

TEST_CASE("SHA-256 pads every length around a block's end as sha256sum does") {
  std::string digests;
  for (std::size_t length = 0; length <= 130; ++length) digests += hash(std::string(length, 'x'));
  CHECK(hash(digests) == "87aca1c44bc7ba8897768170211f0a02063de70801131ff86c7edb9ce32c6a50");
}

TEST_CASE("a stream is the hashes of SEED:LABEL:0, SEED:LABEL:1 and so on") {
  SeedStream stream(*Seed::parse("demo"), "roll:1");
  std::vector<std::uint8_t> bytes(96);
  for (std::uint8_t& byte : bytes) byte = stream.next_byte();
  CHECK(to_hex(bytes) == hash("demo:roll:1:0") + hash("demo:roll:1:1") + hash("demo:roll:1:2"));
}

TEST_CASE("every number below a bound is reached by equally many bytes") {
  for (int bound = 1; bound <= 256; ++bound) {
    std::vector<int> hits(static_cast<std::size_t>(bound));
    for (int byte = 0; byte < 256; ++byte) {
      Scripted source({byte, 0});
      const auto drawn = static_cast<std::size_t>(source.below(bound));
      if (source.taken() == 1) ++hits.at(drawn);
    }
    CHECK(std::count(hits.begin(), hits.end(), 256 / bound) == bound);
  }
}

TEST_CASE("each sequence of choices gives a different order, so the shuffle is uniform") {
  int orders = 1;
  for (int size = 1; size <= 6; ++size) {
    orders *= size;
    std::set<std::vector<int>> reached;
    for (int sequence = 0; sequence < orders; ++sequence) {
      std::vector<int> choices;
      for (int bound = 2, rest = sequence; bound <= size; rest /= bound++) {
        choices.push_back(rest % bound);
      }
      std::vector<int> cards(static_cast<std::size_t>(size));
      std::iota(cards.begin(), cards.end(), 0);
      Scripted source(choices);
      shuffle(std::span(cards), source);
      CHECK(source.taken() == choices.size());
      reached.insert(cards);
    }
    CHECK(std::ssize(reached) == orders);
  }
}

TEST_CASE("a seed is safe in a link and in a shell") {
  CHECK(Seed::parse("daily-2026.03_01"));
  CHECK(Seed::parse(std::string(200, 'a')));
  CHECK(Seed::parse(std::string(201, 'a')).error().message == test::Mentions("at most 200"));
  CHECK(Seed::parse("").error().message == test::Mentions("empty"));
  for (const std::string bad : {" ", "'", "$", ":", "/", "é"}) {
    CHECK(Seed::parse("a" + bad).error().message == test::Mentions("not \"" + bad + "\""));
  }
}

TEST_CASE("fresh seeds, fingerprints and series") {
  CHECK(Seed::from_entropy({0x01, 0xAB}).text() == "01ab0000000000000000000000000000");
  CHECK(Seed::parse("abc")->fingerprint() == hash("abc"));
  CHECK(Seed::parse("demo")->numbered(3).text() == "demo.3");
}

}  // namespace
}  // namespace chance
