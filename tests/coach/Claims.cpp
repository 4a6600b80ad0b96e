#include "coach/Claims.h"

#include <cctype>
#include <functional>
#include <string_view>

namespace referee {
namespace {

using tictactoe::Verdict;

constexpr std::array<std::string_view, 9> places{"top-left",    "top",    "top-right",
                                                 "left",        "centre", "right",
                                                 "bottom-left", "bottom", "bottom-right"};

/// What a reader knows at some point in the text. `line`, `board`, `square` and `count` are the
/// last that were named, which is what "there" and "it" refer to.
struct Reading : Subject {
  char me = before.turn;
  char them = rival(me);
  Board after = before.after(move);
  char side = me;  // whoever a sentence names, where it may be either
  std::string line{};
  unsigned board = 0;
  unsigned square = 0;
  int count = 0;

  template <class Test>
  bool onLine(Test test) const {
    return std::ranges::any_of(runsOf(before.cells.size()), [&](const Run& run) {
      return run.name + (before.nested() ? " of boards" : "") == line && test(run);
    });
  }
  bool completes(const Board& end, char who) const {
    return onLine(
        [&](const Run& run) { return run.count(end.cells, who) == std::ssize(run.squares); });
  }
  bool threat(const Board& on, char who) const {
    return onLine([&](const Run& run) { return on.threatens(who, run); });
  }
  bool blocks() const { return std::ranges::count(before.winningSquares(them), move) > 0; }
  bool forcesBlock() const { return !after.winningSquares(me).empty() && !after.winsIn(1); }

  Board answered() const { return after.after(answers.at(0)); }
  Board end() const {
    Board last = after;
    for (const unsigned answer : answers) last = last.after(answer);
    return last;
  }
  Board passed() const {
    Board theirs = before;
    theirs.turn = them;
    return theirs;
  }
  bool sendsTo(unsigned target) const { return after.boardsInPlay() == Squares{target}; }
  bool letsInto() const { return std::ranges::count(after.boardsInPlay(), board) > 0; }
  Verdict verdictOf(unsigned which) const {
    return std::ranges::find(analysis, which, &tictactoe::JudgedMove::square)->verdict;
  }
  Verdict verdict() const { return verdictOf(move); }
  Verdict best() const { return analysis.front().verdict; }
  std::ptrdiff_t safeMoves() const {
    return std::ranges::count_if(
        analysis, [](const auto& each) { return each.verdict.kind != Verdict::Kind::Loss; });
  }
};

template <class Test>
bool anyMove(const Board& board, Test test) {
  return std::ranges::any_of(board.moves(), [&](unsigned move) { return test(board.after(move)); });
}

template <class Test>
bool everyMove(const Board& board, Test test) {
  return !anyMove(board, [&](const Board& next) { return !test(next); });
}

bool canFork(const Board& board) { return anyMove(board, std::mem_fn(&Board::isForked)); }

bool hasOpenThree(const Board& board) {
  const char side = rival(board.turn);
  const Squares ends = board.winningSquares(side);
  return board.isForked() && ends.size() == 2 && board.cells[(ends[0] + ends[1]) / 2] == side &&
         (ends[0] + ends[1]) % 2 == 0;
}

/// The side that has just moved has all of the line but the other's block, which leaves next.
bool aimsAtLeavingBlock(const Reading& r, const Board& board) {
  const char side = rival(board.turn);
  return r.onLine([&](const Run& run) {
    return run.count(board.staying(side), side) == 2 && run.has(board.leaving(board.turn));
  });
}

/// The line ends in a win for `r.side` after `r.count` of its moves, by the trick that is named.
bool winsByTrick(const Reading& r) {
  const Verdict verdict = r.verdict();
  const int moves = static_cast<int>(r.answers.size() + (r.side == r.me ? 2 : 1)) / 2;
  Board last = r.after;
  for (std::size_t i = 0; i + 2 < r.answers.size(); ++i) last = last.after(r.answers[i]);
  const bool trick = last.variant == Variant::Vanishing
                         ? last.leaving(last.turn) == r.answers.back()
                         : last.isForked();
  return r.end().result == r.side && moves == r.count && verdict.moves == r.count && trick &&
         verdict.kind == (r.side == r.me ? Verdict::Kind::Win : Verdict::Kind::Loss);
}

/// Whether `test` holds after some moves of the line.
template <class Test>
bool follows(const Reading& r, Test test) {
  Board board = r.after;
  return std::ranges::any_of(r.answers, [&](unsigned answer) {
    board = board.after(answer);
    return test(board);
  });
}

bool nobodyCanWin(const Board& board) {
  if (board.nested()) {
    return std::ranges::none_of(std::string("XO"), [&](char side) {
      std::string hoped = board.cells;
      for (unsigned i = 0; i < 9; ++i) {
        std::string small = board.small(i);
        std::ranges::replace(small, '.', side);
        if (hoped[i] == '.') hoped[i] = resultOf(small);
      }
      return resultOf(hoped) == side;
    });
  }
  const std::ptrdiff_t free = std::ranges::count(board.cells, '.');
  return std::ranges::none_of(runsOf(board.cells.size()), [&](const Run& run) {
    const std::ptrdiff_t needed = run.count(board.cells, '.');
    return (run.count(board.cells, board.turn) == 0 && needed <= free / 2) ||
           (run.count(board.cells, rival(board.turn)) == 0 && needed <= (free + 1) / 2);
  });
}

bool spoils(const Reading& r, char victim) {
  return r.onLine([&](const Run& run) {
    return run.has(r.board) && r.before.cells[r.board] == '.' &&
           run.count(r.after.cells, victim) == 2;
  });
}

bool linesUp(const Reading& r, const Board& board, char side) {
  return r.onLine([&](const Run& run) {
    return run.has(r.board) && run.count(board.cells, side) == 2 &&
           run.count(board.cells, '.') == 1;
  });
}

/// Whether `test` holds after every answer that takes the board which the move sends to.
template <class Test>
bool onceTaken(const Reading& r, Test test) {
  const unsigned offered = r.move % 9;
  return everyMove(r.after,
                   [&](const Board& next) { return next.cells[offered] != r.them || test(next); });
}

bool openFor(const Reading& r, const Run& run, char side) {
  return run.has(r.move) && run.count(r.before.staying(rival(side)), rival(side)) == 0;
}

bool isOnOpenLines(const Reading& r) {
  return r.count == std::ranges::count_if(runsOf(r.before.cells.size()),
                                          [&](const Run& run) { return openFor(r, run, r.me); });
}

using R = const Reading&;
struct Claim {
  std::string_view pattern;
  bool (*holds)(R);
};

// In a pattern, @ is the move, M the mover, T the other side and S either; L is a line, B a board,
// Q a square and N a number; F and K are the names of a fork and of the board's winning trick.
// clang-format off
const std::vector<Claim> claims{
  {"@ completes L", [](R r) { return r.completes(r.after, r.me); }},
  {"@ ends the game", [](R r) { return r.answers.empty() && r.verdict().kind == Verdict::Kind::Tie; }},
  {"there is nowhere left to play", [](R r) { return r.after.result == 'T'; }},
  {"the same position has come up three times", [](R r) {
    const Squares& all = r.after.played;
    int times = 0;
    for (std::ptrdiff_t end = std::ssize(all); end >= 6; end -= 2) {
      times += std::equal(all.end() - 6, all.end(), all.begin() + end - 6) ? 1 : 0;
    }
    return times == 3;
  }},
  {"a mistake", [](R r) { return r.best().percent - r.verdict().percent >= 10; }},

  {"@ blocks, and makes two lines at once", [](R r) { return r.blocks() && r.after.isForked(); }},
  {"@ makes two lines at once", [](R r) { return r.after.isForked(); }},
  {"T can stop only one", [](R r) { return r.after.isForked(); }},
  {"@ makes three with both ends open", [](R r) { return hasOpenThree(r.after); }},
  {"T can block only one end", [](R r) { return r.after.isForked(); }},
  {"@ aims at L", [](R r) { return aimsAtLeavingBlock(r, r.after); }},
  {"T's block there is about to leave", [](R r) { return everyMove(r.after, [&](const Board& b) { return r.threat(b, r.me); }); }},
  {"@ blocks, and threatens L", [](R r) { return r.blocks() && r.threat(r.after, r.me); }},
  {"@ blocks L", [](R r) { return r.onLine([&](const Run& run) { return run.has(r.move) && r.before.threatens(r.them, run); }); }},
  {"T could have won there", [](R r) { return r.threat(r.before, r.them); }},
  {"@ threatens L", [](R r) { return r.threat(r.after, r.me); }},
  {"T must block it", [](R r) { return r.forcesBlock(); }},
  {"T must block, with no time to make F", [](R r) { return r.forcesBlock() && canFork(r.passed()) && !canFork(r.after); }},
  {"@ stops T making F", [](R r) { return canFork(r.passed()) && !canFork(r.after); }},
  {"T could have done that from Q", [](R r) { return r.passed().after(r.square).isForked(); }},
  {"@ takes Q", [](R r) { return r.square == r.move; }},
  {"@ takes a square in B", [](R r) { return r.board == r.move / 9; }},
  {"nobody can win any more", [](R r) { return nobodyCanWin(r.after); }},
  {"@ sets a trap", [](R r) { return r.verdict().kind == Verdict::Kind::Tie; }},
  {"N of T's answers would lose", [](R r) {
    return r.before.variant != Variant::Classic ||
           r.count == std::ranges::count_if(r.after.moves(), [&](unsigned answer) { return r.after.after(answer).winsIn(4); });
  }},
  {"@ is the square that T needed", [](R r) { return r.answers == Squares{r.move}; }},
  {"@ makes T block in Q", [](R r) { return r.forcesBlock() && r.after.winningSquares(r.me) == Squares{r.square}; }},
  {"that block cannot hurt M", [](R r) { return r.verdict().kind != Verdict::Kind::Loss; }},
  {"@ builds on L", [](R r) { return r.onLine([&](const Run& run) { return run.has(r.move) && run.count(r.after.cells, r.me) >= 2; }); }},
  {"@ gets in T's way on L", [](R r) { return r.onLine([&](const Run& run) { return openFor(r, run, r.them) && run.count(r.before.cells, r.them) > 0; }); }},
  {"that square is on N open lines", isOnOpenLines},
  {"@ is on N open lines", isOnOpenLines},
  {"@ leaves no line for anybody", [](R r) { return nobodyCanWin(r.after); }},

  {"@ leaves L open", [](R r) { return r.threat(r.before, r.them) && r.threat(r.after, r.them); }},
  {"@ leaves the other end open", [](R r) { return r.blocks() && r.threat(r.after, r.them); }},
  {"M's block has to leave L", [](R r) { return aimsAtLeavingBlock(r, r.before); }},
  {"T can win there", [](R r) { return r.completes(r.answered(), r.them); }},
  {"@ forces T to block", [](R r) { return r.forcesBlock() && std::ranges::count(r.after.winningSquares(r.me), r.answers.at(0)) > 0; }},
  {"that block makes two lines at once, and M can stop only one", [](R r) { return r.answered().isForked(); }},
  {"that block threatens L", [](R r) { return r.threat(r.answered(), r.them); }},
  {"@ lets T make two lines at once", [](R r) { return r.answered().isForked(); }},
  {"M can stop only one", [](R r) { return r.answered().isForked(); }},
  {"@ lets T make three with both ends open", [](R r) { return hasOpenThree(r.answered()); }},
  {"M can block only one end", [](R r) { return r.answered().isForked(); }},
  {"@ lets T aim at L", [](R r) { return aimsAtLeavingBlock(r, r.answered()); }},
  {"M's block there will have to leave", [](R r) { return r.completes(r.end(), r.them); }},
  {"@ lets T threaten L", [](R r) { return r.threat(r.answered(), r.them); }},
  {"@ lets T build on L", [](R r) {
    return r.onLine([&](const Run& run) { return run.has(r.answers.at(0)) && run.count(r.answered().cells, r.them) >= 2 && run.count(r.after.cells, r.me) == 0; });
  }},
  {"@ lets T take Q", [](R r) { return r.square == r.answers.at(0); }},

  {"@ takes B", [](R r) { return r.board == r.move / 9 && r.after.cells[r.board] == r.me; }},
  {"that spoils L for S", [](R r) { return spoils(r, r.side); }},
  {"that makes two in L", [](R r) { return linesUp(r, r.after, r.me); }},
  {"@ blocks T in B", [](R r) { return r.before.nearlyWon(r.them, r.board) && !r.after.nearlyWon(r.them, r.board); }},
  {"@ threatens to take B", [](R r) { return r.board == r.move / 9 && r.after.nearlyWon(r.me, r.board); }},
  {"that board would win the game", [](R r) {
    const auto needs = [&](const Board& on, char who) {
      return on.nearlyWon(who, r.board) && std::ranges::any_of(runsOf(9), [&](const Run& run) { return run.has(r.board) && run.count(on.cells, who) == 2; });
    };
    return needs(r.after, r.me) || needs(r.answered(), r.them);
  }},
  {"@ gives up B", [](R r) { return r.sendsTo(r.board) && r.after.nearlyWon(r.them, r.board); }},
  {"taking it would let M take B", [](R r) { return onceTaken(r, [&](const Board& b) { return b.boardsInPlay() == Squares{r.board} && b.nearlyWon(r.me, r.board); }); }},
  {"taking it would give M a free move", [](R r) { return onceTaken(r, [](const Board& b) { return b.boardsInPlay().size() > 1; }); }},
  {"T cannot make a line of boards with it", [](R r) {
    return std::ranges::none_of(runsOf(9), [&](const Run& run) { return run.has(r.board) && run.count(r.after.cells, r.them) + run.count(r.after.cells, '.') == 3; });
  }},
  {"@ sends T to B instead", [](R r) { return r.sendsTo(r.board); }},
  {"@ sends T to B", [](R r) { return r.sendsTo(r.board); }},
  {"every answer there gives M a board or a free move", [](R r) {
    return everyMove(r.after, [&](const Board& b) { return b.boardsInPlay().size() > 1 || b.nearlyWon(r.me, b.boardsInPlay().at(0)); });
  }},
  {"that keeps T out of B, which T could take", [](R r) {
    return !r.letsInto() && r.after.nearlyWon(r.them, r.board) && anyMove(r.before, [&](const Board& b) { return b.boardsInPlay() == Squares{r.board}; });
  }},
  {"that board is still empty", [](R r) { return r.after.small(r.board) == "........."; }},
  {"T cannot make a threat there", [](R r) { return everyMove(r.after, [&](const Board& b) { return !b.nearlyWon(r.them, r.board) && b.cells[r.board] != r.them; }); }},
  {"T cannot take that board yet", [](R r) { return !r.after.nearlyWon(r.them, r.board); }},
  {"@ lets T take B", [](R r) { return r.letsInto() && r.after.nearlyWon(r.them, r.board); }},
  {"T must play there, and one more mark wins it", [](R r) { return r.sendsTo(r.board) && r.after.nearlyWon(r.them, r.board); }},
  {"that wins L", [](R r) { return r.completes(r.answered(), r.them); }},
  {"@ gives T a free move", [](R r) { return r.after.boardsInPlay().size() > 1; }},
  {"T can play in any open board", [](R r) { return std::ssize(r.after.boardsInPlay()) == std::ranges::count(r.after.cells, '.'); }},
  {"T can use it to take B", [](R r) { return r.after.cells[r.board] == '.' && r.answered().cells[r.board] == r.them; }},
  {"that gives T two in L", [](R r) { return linesUp(r, r.answered(), r.them); }},
  {"@ lets T block M in B", [](R r) { return r.after.nearlyWon(r.me, r.board) && !r.answered().nearlyWon(r.me, r.board); }},
  {"@ lets T threaten to take B", [](R r) { return r.letsInto() && r.answered().nearlyWon(r.them, r.board); }},
  {"that can lead to S taking B", [](R r) { return r.after.cells[r.board] == '.' && r.end().cells[r.board] == r.side; }},
  {"that can lead to a free move for S", [](R r) { return follows(r, [&](const Board& b) { return b.turn == r.side && b.boardsInPlay().size() > 1; }); }},

  {"@ misses a win", [](R r) { return r.before.winsIn(1) && r.after.result != r.me; }},
  {"M could have completed L", [](R r) { return anyMove(r.before, [&](const Board& b) { return r.completes(b, r.me); }); }},
  {"@ misses a sure win", [](R r) { return r.best().kind == Verdict::Kind::Win && r.verdict().kind != Verdict::Kind::Win; }},
  {"M could have made F", [](R r) { return canFork(r.before) && !r.after.isForked(); }},
  {"M could have aimed at L, where T's block must leave", [](R r) { return anyMove(r.before, [&](const Board& b) { return aimsAtLeavingBlock(r, b); }); }},
  {"a threat on L would have won in N moves", [](R r) {
    return anyMove(r.before, [&](const Board& b) { return r.threat(b, r.me) && r.verdictOf(b.played.back()) == r.best() && r.best().moves == r.count; });
  }},
  {"M could have won in N moves, by K", [](R r) { return r.best().kind == Verdict::Kind::Win && r.best().moves == r.count; }},
  {"@ misses a board", [](R r) { return r.after.cells[r.move / 9] != r.me; }},
  {"M could have taken B", [](R r) { return r.before.cells[r.board] == '.' && anyMove(r.before, [&](const Board& b) { return b.cells[r.board] == r.me; }); }},
  {"@ leaves B unblocked", [](R r) { return r.before.nearlyWon(r.them, r.board) && anyMove(r.before, [&](const Board& b) { return !b.nearlyWon(r.them, r.board); }); }},
  {"T can take it with one more mark", [](R r) { return r.after.nearlyWon(r.them, r.board); }},
  {"@ misses a threat", [](R r) { return r.before.nearlyWon(r.me, r.move / 9) || !r.after.nearlyWon(r.me, r.move / 9); }},
  {"M could have threatened to take B", [](R r) { return !r.after.nearlyWon(r.me, r.board) && anyMove(r.before, [&](const Board& b) { return b.nearlyWon(r.me, r.board); }); }},

  {"S can force a win in N more moves, by K", [](R said) { Reading r = said; r.count += r.side == r.me ? 1 : 0; return winsByTrick(r); }},
  {"S can still win in N moves, by K", [](R r) { return r.safeMoves() == 0 && winsByTrick(r); }},
  {"from there, S can force a win", [](R r) { return r.end().result == r.side && r.verdict().kind == (r.side == r.me ? Verdict::Kind::Win : Verdict::Kind::Loss); }},
  {"with best play, that win is L", [](R r) { return r.completes(r.end(), r.side); }},
  {"only Q is safe", [](R r) { return r.square == r.move && r.safeMoves() == 1 && r.verdict() == r.best(); }},
  {"only N squares are safe", [](R r) { return r.safeMoves() == r.count && r.verdict().kind != Verdict::Kind::Loss; }},
  {"after any other, T can win by K", [](R r) { return everyMove(r.before, [](const Board& b) { return !b.winsIn(1); }); }},
  {"after any other move, T can force a win", [](R r) { return r.safeMoves() == 1 && r.verdict() == r.best(); }},
  {"no move holds out longer", [](R r) { return r.safeMoves() == 0 && r.verdict() == r.best(); }},
  {"another move holds out longer", [](R r) { return r.verdict().moves < r.best().moves || r.verdict() == r.best(); }},
  {"@ holds out longer", [](R r) { return r.safeMoves() == 0 && r.verdict() == r.best(); }},
  {"@ wins in N moves", [](R r) { return r.verdict().kind == Verdict::Kind::Win && r.verdict().moves == r.count; }},
  {"@ forces a win", [](R r) { return r.verdict().kind == Verdict::Kind::Win; }},
  {"@ keeps the tie", [](R r) { return r.verdict().kind == Verdict::Kind::Tie; }},
  {"@ is the only way to keep the tie", [](R r) { return r.verdict().kind == Verdict::Kind::Tie && r.safeMoves() == 1; }},
  {"@ leaves M better off", [](R r) { return r.verdict() == r.best(); }},
};
// clang-format on

bool eat(std::string_view& text, std::string_view start) {
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}

bool eatNumber(std::string_view& text, int& number) {
  if (text.empty() || std::isdigit(text.front()) == 0) return false;
  for (number = 0; !text.empty() && std::isdigit(text.front()) != 0; text.remove_prefix(1)) {
    number = number * 10 + (text.front() - '0');
  }
  return true;
}

bool eatPlace(std::string_view& text, unsigned& place, const std::string& noun) {
  if (!text.starts_with("the ")) return false;
  for (unsigned i = 0; i < 9; ++i) {
    if (!eat(text, "the " + std::string(places.at(i)) + noun)) continue;
    place = i;
    return true;
  }
  return false;
}

bool eatSquare(std::string_view& text, const Reading& r, unsigned& square) {
  if (int number = 0; eat(text, "square ")) {
    square = eatNumber(text, number) ? static_cast<unsigned>(number - 1) : 99;
    return true;
  }
  if (eatPlace(text, square, " corner") || eatPlace(text, square, " square")) {
    square += r.before.nested() ? r.before.boardsInPlay().front() * 9 : 0;
    return true;
  }
  square = 4;
  return !r.before.nested() && eat(text, "the centre");
}

bool eatLine(std::string_view& text, Reading& r) {
  return std::ranges::any_of(runsOf(r.before.cells.size()), [&](const Run& run) {
    if (!eat(text, run.name)) return false;
    r.line = run.name + (eat(text, " of boards") ? " of boards" : "");
    return true;
  });
}

bool eatSlot(std::string_view& text, char slot, Reading& r) {
  const auto eatSide = [&](char side) { return eat(text, side == 'X' ? "x" : "o"); };
  const auto eatFork = [&] {
    return eat(text, "two lines at once") || eat(text, "two threats at once");
  };
  unsigned named = 0;
  switch (slot) {
    case '@':
      eat(text, "but ");
      return eat(text, "it") || eat(text, "that") || eat(text, "another move") ||
             (eatSquare(text, r, named) ? named == r.move : eatSide(r.me));
    case 'M': return eatSide(r.me);
    case 'T': return eatSide(r.them);
    case 'S':
      if (text.starts_with('x') || text.starts_with('o')) r.side = text.front() == 'x' ? 'X' : 'O';
      return eatSide(r.side);
    case 'L': return eatLine(text, r);
    case 'B': return eatPlace(text, r.board, " board");
    case 'Q': return eatSquare(text, r, r.square);
    case 'N': return eatNumber(text, r.count);
    case 'F': return eatFork();
    case 'K':
      return r.before.variant == Variant::Vanishing ? eat(text, "waiting for a block to leave")
                                                    : eat(text, "making ") && eatFork();
    default: return eat(text, {&slot, 1});
  }
}

bool holds(std::string_view sentence, Reading& r) {
  const std::string line = r.line;
  const unsigned board = r.board;
  for (const Claim& claim : claims) {
    std::string_view rest = sentence;
    const auto fits = [&](char slot) { return eatSlot(rest, slot, r); };
    if (std::ranges::all_of(claim.pattern, fits) && rest.empty()) return claim.holds(r);
    r.line = line;
    r.board = board;
  }
  return false;
}

}  // namespace

std::string firstFalseClaim(const std::string& text, const Subject& subject) {
  Reading reading{subject};
  std::string sentence;
  for (const char letter : text + '.') {
    if (letter != '.' && letter != '!') {
      if (letter != ' ' || !sentence.empty()) sentence += static_cast<char>(std::tolower(letter));
    } else if (sentence.empty() || holds(sentence, reading)) {
      sentence.clear();
    } else {
      break;
    }
  }
  return sentence;
}

}  // namespace referee
