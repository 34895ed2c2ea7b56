// Each function is one service of web/files.ts.
#include "platform/web/web_files.hpp"

#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::platform {
namespace {

Status status_of(const Result<std::string>& answer) { return answer ? Status() : answer.error(); }

std::string text_of(Result<std::string> answer) { return answer ? *std::move(answer) : ""; }

}  // namespace

Result<std::string> WebFiles::save(std::string_view name, std::string_view media_type,
                                   std::string_view content) {
  const auto started = Bridge::call("files.save", {name, media_type, content});
  if (!started) return started.error();
  // A page is not told whether the browser, or the player, went through with a download.
  return tr("Look for {file} in your downloads.", name);
}

void WebFiles::receive(std::size_t most_bytes, Opened opened) {
  most_bytes_ = most_bytes;
  opened_ = std::move(opened);
  await_file();
}

void WebFiles::await_file() {
  bridge_.request("files.next", {concat(most_bytes_)}, [this](Result<std::string> bytes, bool) {
    await_file();
    const bool too_large = !bytes && bytes.error().message.empty();
    opened_(too_large ? app::file_too_large(most_bytes_) : std::move(bytes));
  });
}

Status WebFiles::choose() { return status_of(Bridge::call("files.choose")); }

void WebFiles::copy(std::string_view text, std::function<void(Status)> copied) {
  bridge_.request("clipboard.copy", {text},
                  [copied = std::move(copied)](const Result<std::string>& answer, bool) {
                    copied(status_of(answer));
                  });
}

bool WebFiles::can_share() const { return !text_of(Bridge::call("share.available")).empty(); }

void WebFiles::share(std::string_view text, std::function<void(Result<bool>)> shared) {
  bridge_.request("share.text", {text},
                  [shared = std::move(shared)](const Result<std::string>& answer, bool) {
                    if (!answer) return shared(answer.error());
                    shared(!answer->empty());
                  });
}

void WebFiles::print() { expect_ok(status_of(Bridge::call("page.print"))); }

std::string WebFiles::address() const { return text_of(Bridge::call("share.address")); }

std::string WebFiles::source_address() const { return text_of(Bridge::call("page.source")); }

}  // namespace chance::platform
