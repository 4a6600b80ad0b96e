#include <thread>

#include "support/Catch.h"
#include "support/Games.h"
#include "support/Scratch.h"
#include "support/Tester.h"
#include "tictactoe/library/Store.h"

using namespace support;
namespace fs = std::filesystem;

namespace {

std::string fixture() { return contentsOf(FIXTURES "/state-1.json"); }

std::string fixtureWith(const std::string& old, const std::string& replacement) {
  std::string text = fixture();
  return text.replace(text.find(old), old.size(), replacement);
}

Tally& easyTally(SavedState& state) { return state.record.against[Variant::Classic][Level::Easy]; }

std::optional<std::string> noticeAfterSaving(Store& store, const SavedState& state) {
  store.save(state);
  while (store.isBusy()) {
    if (auto notice = store.takeNotice()) return notice;
    std::this_thread::yield();
  }
  return {};
}

}  // namespace

TEST_CASE("A version 1 file opens whole") {
  const SavedState state = fromJson(fixture());
  CHECK(state.preferences == Preferences{Mode::TwoPlayers,
                                         Variant::Ultimate,
                                         Level::Hard,
                                         Side::O,
                                         {{Level::Easy, Level::Expert}},
                                         5,
                                         {{"Zoë", "Łukasz \"Ace\""}},
                                         true,
                                         true,
                                         true,
                                         Speed::Fast,
                                         {1000, 700}});
  CHECK(state.record.against[Variant::Classic][Level::Hard] == Tally{4, 1, 2});
  const Match match = Match::replay(state.match.value());
  CHECK(match.plan() == MatchPlan{{Variant::Classic, {{human, Level::Hard}}, 400'000},
                                  First::Alternate,
                                  endless,
                                  ~Seed{0}});
  CHECK(match.score() == Score{{{4, 2}}, 1});
  CHECK(picture(match.game().position()) == "X...O....O");
  CHECK(match.game().isAssisted());
  CHECK(fromJson(toJson(state)) == state);
}

TEST_CASE("A match saved at any move replays to the same board, score and reply") {
  const Variant variant =
      GENERATE(Variant::Classic, Variant::Vanishing, Variant::Big, Variant::Ultimate);
  Match match({{variant, {{Level::Easy, Level::Easy}}}, First::Alternate, 12, 11});
  while (!match.isOver()) {
    const Match loaded = Match::replay(fromJson(toJson({{}, {}, match.log()})).match.value());
    REQUIRE(picture(loaded.game().position()) == picture(match.game().position()));
    REQUIRE(loaded.score() == match.score());
    REQUIRE(loaded.log() == match.log());
    if (match.game().isOver()) {
      match.nextGame();
    } else {
      REQUIRE(loaded.game().think().square == match.game().think().square);
      match.game().play(match.game().think().square);
    }
  }
  CHECK(match.log().games.size() == Match::gamesKept);
}

TEST_CASE("Every truncation of a save file is set aside, and the game starts") {
  const std::string whole(trimmed(fixture()));
  for (std::size_t length = 0; length < whole.size(); ++length) {
    const Scratch scratch;
    scratch.writeState(whole.substr(0, length));
    Store store(scratch.folder());
    REQUIRE(contains(store.takeNotice().value(), "damaged-1.json"));
    REQUIRE(contentsOf(scratch.folder() / "damaged-1.json") == whole.substr(0, length));
    REQUIRE(Tester(atMenu(), store.loaded()).shows("Play"));
  }
}

TEST_CASE("A file that is JSON but no legal state is damaged") {
  const std::vector<std::pair<std::string, std::string>> edits{
      {"[5, 1]", "[5, 5]"},
      {"[5, 1]", "[5, 10]"},
      {"[5, 1]", "[-4294967291]"},
      {"[5, 1]", "[1.5]"},
      {"[5, 1]", "5"},
      {"5, 3]", "5]"},
      {"5, 3]", "5, 3, 6]"},
      {"[[1, 4, 2, 5, 3], [5, 1]]", "[]"},
      {"null", "7"},
      {"null", "0"},
      {"400000", "0"},
      {"\"ultimate\"", "\"huge\""},
      {"Zoë", std::string(200, 'z')},
      {"\"wins\": 4", "\"wins\": -4"},
      {"\"version\": 1", R"("version": "1")"},
      {"\"big\"", "\"bog\""}};
  for (const auto& [old, replacement] : edits) {
    CAPTURE(replacement);
    CHECK_THROWS_AS(fromJson(fixtureWith(old, replacement)), DamagedState);
  }
  CHECK_THROWS_AS(fromJson(std::string(1'000'000, '[')), DamagedState);
}

TEST_CASE("A second damaged file does not overwrite the first") {
  const Scratch scratch;
  for (const char* text : {"first", "second"}) {
    scratch.writeState(text);
    const Store store(scratch.folder());
  }
  CHECK(contentsOf(scratch.folder() / "damaged-1.json") == "first");
  CHECK(contentsOf(scratch.folder() / "damaged-2.json") == "second");
}

TEST_CASE("A file from a newer version is left untouched") {
  const Scratch scratch;
  const std::string newer = R"({"version": 2, "anything": "else"})";
  scratch.writeState(newer);
  Store store(scratch.folder());
  CHECK(contains(store.takeNotice().value(), "newer version"));
  CHECK_FALSE(noticeAfterSaving(store, fromJson(fixture())));
  CHECK(contentsOf(scratch.stateFile()) == newer);
}

TEST_CASE("Threads: a full disk is reported once, harms nothing, and is caught up with") {
  const Scratch scratch;
  scratch.writeState(fixture());
  fs::create_symlink("/dev/full", scratch.folder() / "state.tmp");
  Store store(scratch.folder());
  SavedState state = store.loaded();
  ++easyTally(state).wins;
  CHECK(noticeAfterSaving(store, state) == "Cannot save: no space left on device");
  ++easyTally(state).wins;
  CHECK_FALSE(noticeAfterSaving(store, state));
  CHECK(contentsOf(scratch.stateFile()) == fixture());

  fs::remove(scratch.folder() / "state.tmp");
  ++easyTally(state).wins;
  CHECK_FALSE(noticeAfterSaving(store, state));
  CHECK(fromJson(contentsOf(scratch.stateFile())) == state);
}

TEST_CASE("Threads: a save that failed is tried again on quitting") {
  const Scratch scratch;
  fs::create_symlink("/dev/full", scratch.folder() / "state.tmp");
  SavedState state;
  ++easyTally(state).wins;
  {
    Store store(scratch.folder());
    CHECK(noticeAfterSaving(store, state));
    fs::remove(scratch.folder() / "state.tmp");
  }
  CHECK(fromJson(contentsOf(scratch.stateFile())) == state);
}

TEST_CASE("Threads: two windows lose no game from the record") {
  const Scratch scratch;
  {
    Store first(scratch.folder());
    Store second(scratch.folder());
    SavedState one;
    SavedState two;

    for (int game = 0; game < 100; ++game) {
      ++easyTally(one).wins;
      ++easyTally(two).wins;
      first.save(one);
      noticeAfterSaving(second, two);
    }
  }
  SavedState merged = Store(scratch.folder()).loaded();
  CHECK(easyTally(merged).wins == 200);
}

TEST_CASE("Threads: a match outlasts another window that only idles, or plays one to its end") {
  const Scratch scratch;
  const SavedState waiting = fromJson(fixture());
  {
    Store playing(scratch.folder());
    Store idle(scratch.folder());
    noticeAfterSaving(playing, waiting);
    SavedState other;
    other.preferences.muted = true;
    noticeAfterSaving(idle, other);
    CHECK(StateFile(scratch.folder()).read().state.match == waiting.match);
    other.match = Match({}).log();
    noticeAfterSaving(idle, other);
    noticeAfterSaving(idle, {});
  }
  CHECK(Store(scratch.folder()).loaded().match == waiting.match);
}

TEST_CASE("Threads: a file damaged in mid-run is replaced with all that the window holds") {
  const Scratch scratch;
  scratch.writeState(fixture());
  Store store(scratch.folder());
  scratch.writeState("{");
  SavedState state = store.loaded();
  ++easyTally(state).wins;
  CHECK(contains(noticeAfterSaving(store, state).value(), "damaged-1.json"));
  CHECK(fromJson(contentsOf(scratch.stateFile())) == state);
}

TEST_CASE("A first window suits the desktop, whatever size was saved") {
  for (const WindowSize desktop :
       {WindowSize{1366, 768}, {1920, 1080}, {3840, 2160}, {1080, 1920}}) {
    for (const WindowSize saved : {WindowSize{0, 0}, {1, 1}, {90'000, 700}}) {
      const WindowSize size = firstWindowSize(saved, desktop);
      CHECK((size.width <= desktop.width * 9 / 10 && size.height <= desktop.height * 9 / 10));
      CHECK((size.width >= desktop.width / 2 || size.height >= desktop.height / 2));
    }
    CHECK(firstWindowSize({800, 600}, desktop) == WindowSize{800, 600});
  }
}
