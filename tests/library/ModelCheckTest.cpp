// Three windows on one file do random things, and the library must agree with a plain list.
#include "Shelf.h"

using namespace support;

namespace {

/// One game of one match, as far as a window has played it.
struct Entry {
  std::int64_t match = 0;
  std::string earlierGames;
  std::string moves;  // a character a move

  bool isSameGame(const Entry& other) const {
    return match == other.match && earlierGames == other.earlierGames;
  }
  bool leadsTo(const Entry& other) const {
    return isSameGame(other) && other.moves.starts_with(moves);
  }
  bool operator==(const Entry&) const = default;
};

std::string movesOf(const TicTacToe& game) {
  std::string moves;
  for (const Move move : game.moves()) moves += static_cast<char>('1' + move.square);
  return moves;
}

Entry entryOf(const library::MatchId& id, const Match& match) {
  std::string earlier;
  const std::vector<TicTacToe> games = match.latestGames();
  for (std::size_t i = 0; i + 1 < games.size(); ++i) earlier += movesOf(games[i]) + ' ';
  return {id.match, earlier, movesOf(match.game())};
}

class PlainList {
 public:
  void noteMove(const Sitting& sitting) {
    const Entry entry = entryOf(sitting.id, sitting.match);
    std::erase_if(played_, [&](const Entry& old) { return old.leadsTo(entry); });
    const TicTacToe& game = sitting.match.game();
    if (!game.isOver()) return played_.push_back(entry);
    if (std::ranges::count(finished_, entry) > 0) return;
    const bool isFirst =
        std::ranges::none_of(finished_, [&](const Entry& old) { return old.isSameGame(entry); });
    finished_.push_back(entry);
    if (!isFirst || game.isAssisted()) return;
    tally_.wins += game.getWinner() == 'X' ? 1U : 0U;
    tally_.ties += game.getWinner() == 'T' ? 1U : 0U;
    tally_.losses += game.getWinner() == 'O' ? 1U : 0U;
  }

  void noteUndo(const Entry& from) {
    std::erase_if(played_, [&](const Entry& old) { return old.leadsTo(from); });
  }

  void check(const Library& library) {
    REQUIRE(tallyOf(library, Level::Easy) == tally_);
    REQUIRE(library.gameCount() == finished_.size());
    for (; gamesChecked_ < finished_.size(); ++gamesChecked_) {
      REQUIRE(movesOf(library.game(gamesChecked_ + 1).value().game) ==
              finished_[gamesChecked_].moves);
    }
    std::vector<Entry> held = finished_;
    for (const auto& waiting : library.waiting()) {
      REQUIRE_FALSE(waiting.match.isOver());
      held.push_back(entryOf(waiting.id, waiting.match));
    }
    for (const Entry& entry : played_) {
      REQUIRE(std::ranges::any_of(held, [&](const Entry& kept) { return entry.leadsTo(kept); }));
    }
  }

 private:
  std::vector<Entry> played_;  // unfinished, and not undone
  std::vector<Entry> finished_;
  std::size_t gamesChecked_ = 0;
  library::Tally tally_;
};

struct Window {
  std::optional<Library> library;
  std::optional<Sitting> sitting;
};

void act(Window& window, PlainList& list, Random& random) {
  auto& [library, sitting] = window;
  const unsigned dice = random.below(100);
  if (!sitting || sitting->match.isOver() || dice < 10) {
    const auto waiting = library->waiting(0, 2);
    if (waiting.empty() || random.below(6) == 0) {
      sitting.emplace(*library, against(Level::Easy, 1 + random.below(3)));
    } else {
      sitting.emplace(*library, waiting[random.below(waiting.size())]);
    }
  } else if (dice < 16 && sitting->match.game().canUndo()) {
    list.noteUndo(entryOf(sitting->id, sitting->match));
    sitting->undo();
  } else if (sitting->match.game().isOver()) {
    sitting->play("");
  } else {
    // Few choices, so that windows often make the same move.
    const auto moves = sitting->match.game().position().moves();
    const Square square = moves[random.below(std::min<std::size_t>(moves.size(), 3))];
    list.noteMove(sitting->play(std::to_string(square + 1)));
  }
}

}  // namespace

TEST_CASE("Threads: three windows that move, undo, restart and quit agree with a plain list") {
  Random random(GENERATE(1U, 2U, 3U, 4U));
  const Scratch scratch;
  std::array<Window, 3> windows;
  PlainList list;
  for (int step = 0; step < 500; ++step) {
    CAPTURE(step);
    Window& window = windows.at(random.below(windows.size()));
    if (!window.library) window.library.emplace(scratch.folder());
    act(window, list, random);
    list.check(*window.library);
    REQUIRE_FALSE(window.library->takeNotice());
    if (random.below(30) == 0) {
      window.sitting.reset();
      window.library.reset();
    }
  }
  list.check(Library(scratch.folder()));
}
