// The first lessons of Odds: predicting, the grid, and a class on two devices.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>

#include "app/sharing/link_reader.hpp"
#include "base/text.hpp"
#include "support/driver.hpp"

namespace chance::test {
namespace {

using Cells = std::vector<std::string>;

constexpr ScreenSize pupil_phone = {375, 553};

struct ClassDevice {
  explicit ClassDevice(std::string_view fragment, ScreenSize size = pupil_phone)
      : driver(platform, fragment, size) {
    finish();
  }

  void finish() {
    while (!platform.jobs.requests().empty()) {
      platform.jobs.finish();
      driver.wait(0);
    }
  }
  void click(std::string_view name) {
    driver.click(name);
    finish();
  }

  // The cells of a table's row.
  Cells row(std::string_view table, std::string_view header) const {
    const std::vector<ui::Node>& nodes = driver.frame().nodes;
    Cells cells;
    for (auto node = nodes.begin(); node != nodes.end(); ++node) {
      if (node->role != ui::Role::RowHeader || node->name != header ||
          nodes[nodes[node->parent].parent].name != table)
        continue;
      for (auto cell = node + 1; cell != nodes.end() && cell->role == ui::Role::Cell; ++cell)
        cells.push_back(cell->name);
    }
    return cells;
  }
  Cells class_row(std::string_view header) const { return row("Each pupil’s counts", header); }

  FakePlatform platform;
  Driver driver;
};

int number_in(std::string cell) {
  std::erase(cell, ',');
  return std::stoi(cell);
}

int sum_of(const Cells& cells) {
  int sum = 0;
  for (const std::string& cell : cells) sum += number_in(cell);
  return sum;
}

TEST_CASE("what pupil 12 sees on one device is row 12 on another") {
  ClassDevice teacher("#/odds?seed=monday", laptop);
  teacher.click("Two dice");
  teacher.click("Class");
  teacher.click("Fewer pupils");
  teacher.click("More trials");
  CHECK(teacher.driver.shows("QR code of the link"));
  CHECK(teacher.class_row("12").empty());
  teacher.driver.try_viewports();
  teacher.click("Copy link");
  const std::string link = teacher.platform.files.clipboard;

  ClassDevice pupil(link.substr(link.find('#')));
  CHECK(pupil.driver.children("Pupils").size() == 29);
  pupil.driver.try_viewports();
  pupil.click("Pupil 11");
  pupil.click("Pupil 11: pick another number");
  pupil.click("Pupil 12");
  pupil.driver.try_viewports();
  pupil.click("Run 1 roll");
  pupil.driver.try_viewports();
  pupil.click("Run 10 rolls");
  CHECK(pupil.row("How often each total comes", "7").size() == 1);
  pupil.click("Run 189 rolls");
  CHECK(pupil.row("How often each total comes", "7").back() == "16.7%");
  CHECK(pupil.driver.find("Run 1 roll")->disabled);
  pupil.driver.try_viewports();
  const Cells own = pupil.row("Your counts", "12");
  CHECK(own.size() == 11);
  CHECK(sum_of(own) == 200);

  teacher.click("Show results");
  CHECK(teacher.class_row("12") == own);
  CHECK(teacher.class_row("11") != own);
  CHECK(teacher.class_row("30").empty());
  teacher.driver.try_viewports();

  CHECK(ClassDevice(pupil.platform.addresses.back()).row("Your counts", "12") == own);
  CHECK(ClassDevice(teacher.platform.addresses.back()).class_row("12") == own);
}

TEST_CASE("a class's addresses agree without a seed, for a coin, any dice and five") {
  for (const char* const what : {"dice&dice=coin", "dice&dice=3d6!", "dice&dice=20d100", "roll"}) {
    CAPTURE(what);
    ClassDevice pupil(concat("#/odds?experiment=", what, "&pupil=2"));
    pupil.click("Run 100 *");
    ClassDevice teacher("#/odds?seed=other");
    teacher.driver.go(concat("#/odds?experiment=", what, "&pupils=3"));
    teacher.finish();
    CHECK(sum_of(teacher.class_row("2")) == 100);
    CHECK(teacher.class_row("2") == pupil.row("Your counts", "2"));
    teacher.driver.resize({640, 320});
  }
}

TEST_CASE("a pupil is asked before leaving the class") {
  ClassDevice pupil("#/odds?experiment=dice&dice=2d6&pupil=2&trials=100");
  const Cells own = pupil.row("Your counts", "2");
  pupil.click("Leave the class");
  pupil.click("Cancel");
  CHECK(pupil.row("Your counts", "2") == own);
  pupil.click("Leave the class");
  pupil.click("Leave");
  CHECK(pupil.driver.shows("Class"));
}

TEST_CASE("the teacher's sums, spread and sheet are those of the rows") {
  ClassDevice teacher("#/odds?experiment=dice&dice=2d6&seed=demo&pupils=5&trials=36");
  std::array<int, 5> sevens{};
  std::string sheet;
  for (int pupil = 1; pupil <= 5; ++pupil) {
    const Cells cells = teacher.class_row(concat(pupil));
    sevens[pupil - 1] = number_in(cells[5]);
    sheet += concat(pupil, ",36,", join(cells, ","), '\n');
  }
  const auto [fewest, most] = std::ranges::minmax(sevens);
  const int all = sevens[0] + sevens[1] + sevens[2] + sevens[3] + sevens[4];
  CHECK(number_in(teacher.class_row("Fewest")[5]) == fewest);
  CHECK(number_in(teacher.class_row("Most")[5]) == most);
  CHECK(number_in(teacher.class_row("All")[5]) == all);
  CHECK(join(teacher.class_row("Expected"), " ") == "5 10 15 20 25 30 25 20 15 10 5");
  const std::string pooled = fixed(100.0 * all / 180, 1) + '%';
  CHECK(teacher.driver.shows(concat("Pupils had it from ", fewest, " to ", most,
                                    " times.\nTogether: ", pooled, ". Exact: 16.7%.")));
  CHECK(teacher.row("Closing in, pupil by pupil", "Pupil 5").back() == pooled);
  teacher.click("Next outcome");
  CHECK(teacher.row("Closing in, pupil by pupil", "Pupil 5")[1] == "13.9%");

  teacher.click("Download CSV");
  const FakeFiles::Saved& saved = teacher.platform.files.saved.back();
  CHECK(saved.name == "odds-dice-2d6-demo-class-5.csv");
  CHECK(saved.content.starts_with("Pupil,Trials,2,3,4,5,6,7,8,9,10,11,12\n" + sheet));
  CHECK(saved.content.find(concat("\nAll,180,", join(teacher.class_row("All"), ","), '\n')) !=
        std::string::npos);
  teacher.click("Print");
  CHECK(teacher.platform.files.printed == 1);

  teacher.driver.resize(laptop);
  teacher.driver.speak("de");
  teacher.driver.send({.id = "odds-csv"});
  CHECK(teacher.platform.files.saved.back().content.find(";;0,0277777777777778;") !=
        std::string::npos);
}

TEST_CASE("a class of 200 fits, is given up out of sight, and can be tried again") {
  FakePlatform platform;
  Driver driver(platform, "#/odds?experiment=dice&dice=d6&pupils=200&each=10");
  platform.jobs.report({jobs::Report::Kind::Failed, 0, "The worker was lost."});
  driver.wait(0);
  CHECK(driver.shows("The trials have stopped. The worker was lost."));
  CHECK(driver.find("Download CSV")->disabled);
  driver.click("Try again");
  driver.go("#/games");
  platform.jobs.run(1);
  CHECK(platform.jobs.requests().empty());
  driver.go("#/odds");
  platform.jobs.finish();
  driver.resize(pupil_phone);
  CHECK(driver.find("200")->role == ui::Role::RowHeader);

  driver.click("Leave the class");
  driver.click("Class");
  CHECK(driver.shows("200 pupils"));
  CHECK(driver.find("More pupils")->disabled);
}

TEST_CASE("a bad class or bad dice in a link are refused with the cause") {
  ClassDevice device("#/odds?seed=demo&trials=5");
  for (const auto& [query, cause] :
       {std::pair{"dice&dice=2x6", "x"}, std::pair{"dice&dice=101d6", "100"},
        std::pair{"dice&pupils=201", "from 1 to 200"}, std::pair{"dice&pupil=0", "from 1 to 200"},
        std::pair{"dice&pupil=31&pupils=30", "no pupil 31"},
        std::pair{"dice&pupils=200&each=5000001", "1,000,000,000"},
        std::pair{"dice&guess=1-2", "digits"}, std::pair{"war&pupils=2", "coins and dice"}}) {
    CAPTURE(query);
    device.driver.go(concat("#/odds?experiment=", query));
    const ui::Node* const warning = device.driver.find("This link cannot be followed.*");
    CHECK((warning != nullptr && warning->name.find(cause) != std::string::npos));
    CHECK(device.driver.shows("5 rolls"));
  }
}

TEST_CASE("a class's link can be pasted, whatever its dice") {
  for (const char* const dice : {"coin", "3d6!", "2d6!+8d10>=7-1"}) {
    ClassDevice teacher(concat("#/odds?experiment=dice&dice=", dice, "&pupils=3&show=link"));
    teacher.click("Copy link");
    const std::string link = teacher.platform.files.clipboard;
    CHECK(app::pasted_route(concat("Open ", link, " now!")).fragment() ==
          link.substr(link.find('#')));
  }
}

TEST_CASE("a prediction is drawn or typed before the odds are seen, and then stands beside them") {
  using Kind = ui::Event::Kind;
  ClassDevice pupil("#/odds?experiment=dice&dice=2d6&seed=demo");
  Driver& driver = pupil.driver;
  CHECK_FALSE(driver.shows("16.7%"));
  driver.try_viewports();
  driver.resize(pupil_phone);

  // One fast stroke from the first block of 2 to the sixth of 7. A finger's events stay with the
  // stack that it came down on.
  const auto block = [&driver](int total, float level) {
    const ui::Rect rect = driver.find(concat("Total: ", total))->rect;
    return ui::Point{rect.centre().x, rect.y + (rect.height - 28) * (9.5F - level) / 9};
  };
  driver.send({.kind = Kind::Press, .id = "guess-0", .point = block(2, 1)});
  driver.send({.kind = Kind::Hover, .id = "guess-0", .point = block(7, 6)});
  driver.send({.kind = Kind::Release});
  driver.send({.kind = Kind::Hover, .id = "guess-10", .point = block(12, 9)});
  CHECK(driver.find("Total: 5")->value == "4 blocks");
  CHECK(driver.find("Total: 12")->value == "0 blocks");

  driver.send({.kind = Kind::KeyFocus, .id = "guess-5"});
  for (const char* const key : {"ArrowRight", "5", "ArrowRight", "5", "ArrowDown", "ArrowRight",
                                "3", "ArrowRight", "ArrowUp", "ArrowUp"})
    driver.press(key);
  driver.send({.kind = Kind::Slide, .id = "guess-10", .point = {1}});

  pupil.click("Run 100 rolls");
  CHECK(pupil.platform.addresses.back().ends_with("&guess=12345654321&trials=100"));
  CHECK(driver.shows("Match with the exact odds: your prediction 100%, the trials*"));
  const Cells seven = pupil.row("How often each total comes", "7");
  CHECK(Cells(seven.begin() + 1, seven.end()) == Cells{"16.7%", "16.7%"});
  driver.try_viewports();
  CHECK(ClassDevice(pupil.platform.addresses.back()).row("How often each total comes", "7") ==
        seven);

  pupil.click("One die");
  CHECK(driver.find("Number: 2")->value == "0 blocks");
  pupil.click("Two dice");
  pupil.click("Clear");
  CHECK(driver.find("Total: 7")->value == "6 blocks");
}

TEST_CASE("the grid shows which of the 36 ways make a total") {
  ClassDevice device("#/odds?experiment=dice&dice=2d6");
  device.click("Grid");
  CHECK(device.driver.shows("6 of the 36 ways make 7: 16.7%"));
  CHECK(join(device.row("The total of each first and second die", "3"), " ") == "4 5 6 7 8 9");
  const ui::Rect grid = device.driver.find("The 36 ways")->rect;
  device.driver.send({.kind = ui::Event::Kind::Hover,
                      .id = "grid-ways",
                      .point = {grid.right() - 1, grid.bottom() - 1}});
  CHECK(device.driver.shows("1 of the 36 ways makes 12: 2.8%"));
  device.click("Lower total");
  device.click("Stack them");
  CHECK(device.driver.find("The ways, stacked by total")->value ==
        "2 of the 36 ways make 11: 5.6%");
  device.driver.try_viewports();
  device.click("A coin");
  CHECK_FALSE(device.driver.shows("Grid"));
}

TEST_CASE("any dice are chosen in a dialog, and the one roll that is shown is the one counted") {
  ClassDevice device("#/odds?seed=demo");
  device.click("Any dice");
  device.driver.try_viewports();
  device.driver.type("Dice notation", "4d6k");
  CHECK(device.driver.find("Use these dice")->disabled);
  device.driver.type("Dice notation", "4 D6 KH3");
  device.click("Use these dice");
  CHECK(device.platform.addresses.back() == "#/odds?experiment=dice&dice=4d6kh3&seed=demo");
  device.click("Run 1 roll");
  const std::string said = device.driver.children("The latest roll").back();
  CHECK(device.row("Totals of 4d6kh3", concat(std::stoi(said.substr(said.rfind(' ')))))[0] ==
        "100%");

  device.driver.go("#/odds?experiment=dice&dice=100d2&trials=1");
  device.finish();
  device.driver.try_viewports();
}

TEST_CASE("slow dice get their exact odds from a job, which is not asked again if it fails") {
  FakePlatform platform;
  Driver driver(platform, "#/odds?experiment=dice&dice=20d100&seed=demo");
  CHECK(driver.shows("Working out the exact odds…"));
  platform.jobs.report({jobs::Report::Kind::Failed, 0, "The worker was lost."});
  driver.wait(0);
  CHECK(platform.jobs.requests().empty());
  driver.click("Run 100 rolls");
  platform.jobs.finish();
  driver.wait(0);
  CHECK(driver.shows("Totals of 20d100"));
  driver.click("Clear");
  CHECK(driver.shows("Your prediction"));
  driver.try_viewports();
}

}  // namespace
}  // namespace chance::test
