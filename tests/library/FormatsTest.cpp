#include "Shelf.h"
#include "library/Database.h"

using namespace support;
using nlohmann::json;

namespace {

std::string oldSave() { return contentsOf(FIXTURES "/state-1.json"); }

/// Whether `whole` has every value that `part` has.
bool includes(const json& whole, const json& part) {
  json merged = whole;
  merged.update(part, true);
  return merged == whole;
}

/// What the library holds, in the shape of format 1.
json asOldSave(const Library& library) {
  json all = exportOf(library);
  all["match"] = all["waiting"].empty() ? json() : all["waiting"][0];
  all["version"] = 1;
  return all;
}

}  // namespace

TEST_CASE("Format 1 opens whole, once, and its file is left as it is") {
  const Scratch scratch;
  scratch.writeState(oldSave());
  for (int start = 0; start < 2; ++start) {
    Library library(scratch.folder());
    CHECK_FALSE(library.takeNotice());
    CHECK(includes(asOldSave(library), json::parse(oldSave())));
    CHECK(library.preferences().speed == library::Speed::Fast);
    CHECK(tallyOf(library, Level::Hard) == library::Tally{4, 1, 2});
    CHECK(library.latestWaiting().value().match.score() == Score{{{4, 2}}, 1});
    CHECK(library.latestWaiting().value().match.game().authorOf(0) == Author::Computer);
    CHECK((library.waitingCount() == 1 && library.gameCount() == 1));
  }
  CHECK(contentsOf(scratch.stateFile()) == oldSave());
}

TEST_CASE("An old match keeps its players' names, and its last result is not counted again") {
  json save = json::parse(oldSave());
  save["match"]["assisted"] = false;
  save["match"]["moves"].erase(1);
  const Scratch scratch;
  SECTION("against the computer") {
    scratch.writeState(save.dump());
    Library library(scratch.folder());
    Sitting(library).undo().play("3");
    CHECK(tallyOf(library, Level::Hard) == library::Tally{4, 1, 2});
  }
  SECTION("between two people") {
    save["match"]["players"]["o"] = "human";
    scratch.writeState(save.dump());
    CHECK(Library(scratch.folder()).latestWaiting().value().match.plan().names[Side::X] == "Zoë");
  }
}

TEST_CASE("Any one bad or missing field of an old save costs only that field, and is named") {
  json fields = json::parse(oldSave()).flatten();
  fields["/record/big/easy/ties"] = 1;  // a tally of nothing but zeros is not exported
  const json spoilt = GENERATE(json(), json(-1.5), json(std::string(200, 'z')));
  for (const auto& field : fields.items()) {
    std::string name = field.key().substr(1);
    if (name == "version" || name == "match/variant" || name.starts_with("match/moves")) continue;
    CAPTURE(name, spoilt);
    json others = fields;
    others.erase(field.key());
    json save = others;
    if (!spoilt.is_null()) save[field.key()] = spoilt;
    const Scratch scratch;
    scratch.writeState(save.unflatten().dump());
    Library library(scratch.folder());
    std::ranges::replace(name, '/', '.');
    CHECK(library.takeNotice() == "Could not read " + name + " in the old save. The rest is kept");
    CHECK(includes(asOldSave(library), others.unflatten()));
  }
}

TEST_CASE("An old match with a bad move is kept up to that move") {
  const auto [moves, kept] = GENERATE(table<const char*, const char*>({
      {"[[1, 4, 2, 5, 3], [5, 5]]", "classic, o first: 5"},
      {"[[1, 4, 2, 5, 3], [5, 10]]", "classic, o first: 5"},
      {"[[1, 4, 2, 5, 3], [-4294967291]]", "classic, o first:"},
      {"[[1, 4, 2, 5, 3], 5]", "classic, o first:"},
      {"[[1, 4.5], [5, 1]]", "classic: 1"},
      {"[[1, 4, 2, 5], [5, 1]]", "classic: 1 4 2 5"},
      {"[[1, 4, 2, 5, 3, 6]]", "classic: 1 4 2 5 3"},
      {"[]", "classic:"},
  }));
  json save = json::parse(oldSave());
  save["match"]["moves"] = json::parse(moves);
  const Scratch scratch;
  scratch.writeState(save.dump());
  Library library(scratch.folder());
  CHECK(contains(library.takeNotice().value(), "match.moves"));
  CHECK(waitingIn(library) == Texts{kept});
}

TEST_CASE("An old save that is no save is named once, left alone, and imported when it is mended") {
  const std::string text =
      GENERATE(std::string(), oldSave().substr(0, 500), std::string(16U << 20U, '['),
               std::string(1U << 19U, '['), std::string("[1]"), std::string(R"({"version": 2})"));
  const Scratch scratch;
  scratch.writeState(text);
  CHECK(contains(Library(scratch.folder()).takeNotice().value(), "state.json"));
  CHECK_FALSE(Library(scratch.folder()).takeNotice());
  CHECK((contentsOf(scratch.stateFile()) == text));
  scratch.writeState(oldSave());
  CHECK(Library(scratch.folder()).waitingCount() == 1);
}

TEST_CASE("Format 2 opens whole") {
  const Scratch scratch;
  library::Database(scratch.folder() / "library.db", library::Database::Access::Shared)
      .runScript(contentsOf(FIXTURES "/library-2.sql").c_str());
  Library library(scratch.folder());
  CHECK_FALSE(library.takeNotice());
  CHECK(includes(exportOf(library), json::parse(contentsOf(FIXTURES "/library-2.json"))));
}

TEST_CASE("A setting that is unknown is left alone, and one that is bad costs only itself") {
  const Scratch scratch;
  scratch.writeState(oldSave());
  Library(scratch.folder()).flush();
  library::Database file(scratch.folder() / "library.db", library::Database::Access::Shared);
  file.runScript(
      R"(INSERT OR REPLACE INTO settings VALUES ('/later', '1'), ('/speed', '"quick"'))");
  Library library(scratch.folder());
  CHECK(library.takeNotice() == "Could not read speed among the settings");
  CHECK(library.preferences().muted);
  library.save({});
  library.flush();
  CHECK(file.number("SELECT value FROM settings WHERE key = '/later'") == 1);
}
