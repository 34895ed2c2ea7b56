// Lists of texts cross the bridge as one run of bytes: each has its size, then a colon.
#include "platform/web/web_storage.hpp"

#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::platform {
namespace {

void pack(std::string& packed, std::string_view text) {
  packed += concat(text.size(), ':');
  packed += text;
}

std::vector<std::string> unpack(std::string_view packed) {
  std::vector<std::string> texts;
  while (!packed.empty()) {
    const std::size_t colon = packed.find(':');
    const auto size = static_cast<std::size_t>(parse_integer(packed.substr(0, colon)).value_or(0));
    texts.emplace_back(packed.substr(colon + 1, size));
    packed.remove_prefix(colon + 1 + size);
  }
  return texts;
}

// Four texts, as writesOf() in web/storage.ts reads them.
void pack(std::string& packed, const app::Write& write) {
  pack(packed, write.key);
  pack(packed, write.value.value_or(""));
  pack(packed, write.expected ? "checked" : "");
  pack(packed, write.expected.value_or(""));
}

app::Written outcome_of(const Result<std::string>& answer) {
  constexpr int blocked = static_cast<int>(app::Written::Blocked);
  return static_cast<app::Written>(answer ? parse_between(*answer, 0, blocked).value_or(blocked)
                                          : blocked);
}

}  // namespace

WebStorage::WebStorage(Bridge& bridge) : bridge_(bridge) {
  bridge_.request("store.watch", {}, [this](const auto&, bool) { changed_outside_ = true; });
}

std::string WebStorage::description() const {
  return tr(
      "Everything is kept in this browser, on this device alone. Clearing site data removes it, "
      "and Safari may do so after a week without a visit, so keep a backup.");
}

void WebStorage::ask_to_persist() { Bridge::send("storage.persist"); }

std::optional<std::string> WebStorage::read(const std::string& key) {
  auto value = Bridge::call("store.read", {key});
  if (!value) return std::nullopt;
  return *std::move(value);
}

std::vector<std::string> WebStorage::keys(const std::string& directory) {
  const auto packed = Bridge::call("store.keys", {directory});
  return unpack(packed ? std::string_view(*packed) : "");
}

app::Written WebStorage::write(const app::Write& write) {
  std::string packed;
  pack(packed, write);
  return outcome_of(Bridge::call("store.write", {packed}));
}

bool WebStorage::take_outside_change() { return std::exchange(changed_outside_, false); }

void WebStorage::read(std::vector<std::string> keys, std::function<void(Values)> answer) {
  std::string packed;
  for (const std::string& key : keys) pack(packed, key);
  request_values("archive.read", packed, std::move(answer));
}

void WebStorage::list(std::string directory, std::function<void(Values)> answer) {
  request_values("archive.list", directory, std::move(answer));
}

void WebStorage::write(std::vector<app::Write> writes, std::function<void(app::Written)> answer) {
  std::string packed;
  for (const app::Write& write : writes) pack(packed, write);
  bridge_.request("archive.write", {packed},
                  [answer = std::move(answer)](const Result<std::string>& outcome, bool) {
                    answer(outcome_of(outcome));
                  });
}

void WebStorage::request_values(std::string_view service, std::string_view argument,
                                std::function<void(Values)> answer) {
  bridge_.request(service, {argument},
                  [answer = std::move(answer)](const Result<std::string>& packed, bool) {
                    answer(packed ? Values(unpack(*packed)) : std::nullopt);
                  });
}

}  // namespace chance::platform
