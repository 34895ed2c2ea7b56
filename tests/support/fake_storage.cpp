// The tests' storage and files. An archive's request is carried out only when it is delivered.
#include "fake_storage.hpp"

#include <span>
#include <utility>

#include "base/text.hpp"

namespace chance::test {
namespace {

std::string value_in(Disk::Area& area, const std::string& key) {
  ++area.reads;
  const auto found = area.values.find(key);
  return found != area.values.end() ? found->second : "";
}

std::vector<std::string> keys_in(const Disk::Area& area, const std::string& directory) {
  std::vector<std::string> keys;
  for (auto entry = area.values.lower_bound(directory);
       !area.blocked && entry != area.values.end() && entry->first.starts_with(directory);
       ++entry) {
    keys.push_back(entry->first);
  }
  return keys;
}

app::Written write_to(Disk::Area& area, std::span<const app::Write> writes) {
  if (area.blocked) return app::Written::Blocked;
  for (const app::Write& write : writes) {
    const std::string old = value_in(area, write.key);
    if (write.expected && *write.expected != old) return app::Written::Conflict;
    if (area.full && write.value && write.value->size() > old.size()) return app::Written::Full;
    const bool adds_key = write.value && old.empty();
    if (adds_key && area.values.size() >= area.most_keys) return app::Written::Full;
  }
  for (const app::Write& write : writes) {
    if (write.value) {
      area.values[write.key] = *write.value;
    } else {
      area.values.erase(write.key);
    }
  }
  ++area.writes;
  return app::Written::Done;
}

}  // namespace

std::optional<std::string> FakeStorage::read(const std::string& key) {
  if (disk->store.blocked) return std::nullopt;
  return value_in(disk->store, key);
}

std::vector<std::string> FakeStorage::keys(const std::string& directory) {
  return keys_in(disk->store, directory);
}

app::Written FakeStorage::write(const app::Write& write) {
  const app::Written outcome = write_to(disk->store, {&write, 1});
  if (outcome == app::Written::Done) ++writes_seen_;
  return outcome;
}

bool FakeStorage::take_outside_change() {
  return hears_other_tabs && std::exchange(writes_seen_, disk->store.writes) != disk->store.writes;
}

void FakeStorage::read(std::vector<std::string> keys, std::function<void(Values)> answer) {
  waiting_.emplace_back([this, keys = std::move(keys), answer = std::move(answer)]() mutable {
    for (std::string& key : keys) key = value_in(disk->archive, key);
    answer(disk->archive.blocked ? Values() : std::move(keys));
  });
}

void FakeStorage::list(std::string directory, std::function<void(Values)> answer) {
  waiting_.emplace_back([this, directory = std::move(directory), answer = std::move(answer)] {
    answer(disk->archive.blocked ? Values() : keys_in(disk->archive, directory));
  });
}

void FakeStorage::write(std::vector<app::Write> writes, std::function<void(app::Written)> answer) {
  waiting_.emplace_back([this, writes = std::move(writes), answer = std::move(answer)] {
    answer(write_to(disk->archive, writes));
  });
}

void FakeFiles::open(std::string bytes) {
  waiting_.emplace_back([this, bytes = std::move(bytes)] { opened_(bytes); });
}

Result<std::string> FakeFiles::save(std::string_view name, std::string_view /*media_type*/,
                                    std::string_view content) {
  saved.push_back({std::string(name), std::string(content)});
  return concat("Saved ", name, ".");
}

void FakeFiles::share(std::string_view text, std::function<void(Result<bool>)> shared) {
  last_shared = text;
  waiting_.emplace_back([this, shared = std::move(shared)] { shared(*sheet_answer); });
}

void FakeFiles::copy(std::string_view text, std::function<void(Status)> copied) {
  clipboard = text;
  waiting_.emplace_back([copied = std::move(copied)] { copied({}); });
}

}  // namespace chance::test
