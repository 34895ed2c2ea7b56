// Where the platform keeps text under keys such as "saves/3f9a.json". Another tab or process may
// write at any time, so a write can name the value that it expects to replace.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace chance::app {

struct Write {
  std::string key;
  std::optional<std::string> value;  // nothing removes the key
  // The write is made only if the key holds this; empty stands for an absent key.
  std::optional<std::string> expected = {};
};

enum class Written : std::uint8_t { Done, Conflict, Full, Blocked };

// A few small values, read and written before the call returns.
class Store {
 public:
  virtual ~Store() = default;

  // Empty if the key is absent; nothing if storage is blocked.
  virtual std::optional<std::string> read(const std::string& key) = 0;
  // The keys in a folder such as "saves/".
  virtual std::vector<std::string> keys(const std::string& directory) = 0;
  virtual Written write(const Write& write) = 0;

  // Whether another tab or process may have written since the last call.
  virtual bool take_outside_change() = 0;
};

// Any number of values. Requests are carried out in order, and answered later.
class Archive {
 public:
  // One for each key, empty where it is absent; nothing at all if storage is blocked.
  using Values = std::optional<std::vector<std::string>>;

  virtual ~Archive() = default;

  virtual void read(std::vector<std::string> keys, std::function<void(Values)> answer) = 0;
  // Answers with the keys in a folder.
  virtual void list(std::string directory, std::function<void(Values)> answer) = 0;
  // If any expectation fails nothing is written. A crash can stop the writes only between two.
  virtual void write(std::vector<Write> writes, std::function<void(Written)> answer) = 0;
};

class Storage {
 public:
  virtual ~Storage() = default;

  virtual Store& store() = 0;
  virtual Archive& archive() = 0;

  // Where things are kept and what could remove them, as a sentence or two for the player.
  virtual std::string description() const = 0;
  // Asks the host not to evict what is stored. A browser may put the question to the player.
  virtual void ask_to_persist() {}
};

}  // namespace chance::app
