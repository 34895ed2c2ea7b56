// Any bytes as an imported file, or as what storage holds; the first byte chooses which.
#include <array>

#include "fuzzing.hpp"
#include "support/tab.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chance;
  std::string input(data, data + size);
  const std::size_t choice = fuzz::take_choice(input, 5);
  const auto disk = std::make_shared<test::Disk>();
  if (choice == 1) disk->store.values["settings.json"] = input;
  if (choice == 2) disk->store.values["saves/a.json"] = input;
  if (choice == 3) disk->archive.values[app::record_key("a")] = input;
  if (choice == 4) disk->archive.values[app::index_key(0)] = input;

  test::Tab tab(disk);
  if (choice == 0) {
    tab.import(input);
    const std::size_t games = tab.history().size() + tab.app.games().continuable().size();
    tab.import(input);
    fuzz::promise(games == tab.history().size() + tab.app.games().continuable().size(),
                  "importing twice adds nothing twice");
  }
  for (const Rules* rules : all_games()) {
    if (!rules->info.endless) tab.app.games().session(*rules);
  }
  test::Tab other;
  fuzz::promise(!other.import(tab.backup()).starts_with("Nothing"), "every backup can be imported");
  return 0;
}
