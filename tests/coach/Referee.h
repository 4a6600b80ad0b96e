// A second set of rules for all four boards, on strings. It shares no code with the game's or the
// coach's, so that it can check what the coach says.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "tictactoe/rules/History.h"

namespace referee {

using Squares = std::vector<unsigned>;
using tictactoe::Variant;

inline char rival(char side) { return side == 'X' ? 'O' : 'X'; }

/// Squares that win together, and what a person would call them.
struct Run {
  Squares squares;
  std::string name;

  bool has(unsigned square) const { return std::ranges::count(squares, square) > 0; }
  std::ptrdiff_t count(const std::string& cells, char mark) const {
    return std::ranges::count_if(squares, [&](unsigned square) { return cells[square] == mark; });
  }
};

inline std::vector<Run> findRuns(int size, int length) {
  using Words = std::vector<std::string>;
  const Words rows = size == 3 ? Words{"top", "middle", "bottom"}
                               : Words{"top", "second", "middle", "fourth", "bottom"};
  Words columns = rows;
  columns.front() = "left";
  columns.back() = "right";
  const std::string article = size == 3 ? "the " : "a ";
  std::vector<Run> runs;
  for (int start = 0; start < size * size; ++start) {
    const auto add = [&](int down, int across, const std::string& name) {
      Run run{{}, name};
      for (int i = 0; i < length; ++i) {
        const int row = start / size + i * down;
        const int column = start % size + i * across;
        if (row >= size || column < 0 || column >= size) return;
        run.squares.push_back(static_cast<unsigned>(row * size + column));
      }
      runs.push_back(run);
    };
    add(0, 1, "the " + rows[static_cast<unsigned>(start / size)] + " row");
    add(1, 0, "the " + columns[static_cast<unsigned>(start % size)] + " column");
    add(1, 1, article + "falling diagonal");
    add(1, -1, article + "rising diagonal");
  }
  return runs;
}

inline const std::vector<Run>& runsOf(std::size_t cells) {
  static const std::vector<Run> small = findRuns(3, 3);
  static const std::vector<Run> big = findRuns(5, 4);
  return cells == 9 ? small : big;
}

/// 'X', 'O', 'T' when full, or '.'.
inline char resultOf(const std::string& cells) {
  for (const Run& run : runsOf(cells.size())) {
    const char first = cells[run.squares.front()];
    if ((first == 'X' || first == 'O') && run.count(cells, first) == std::ssize(run.squares)) {
      return first;
    }
  }
  return cells.find('.') == std::string::npos ? 'T' : '.';
}

struct Board {
  Variant variant = Variant::Classic;
  char turn = 'X';
  std::string cells;  // 'X', 'O' or '.'; on Ultimate, how each small board stands
  std::string inner;  // Ultimate's 81 squares
  Squares played;     // so far
  char result = '.';

  explicit Board(const tictactoe::History& game)
      : variant(game.now().variant()),
        turn(game.at(0).toMove() == tictactoe::Side::X ? 'X' : 'O'),
        cells(variant == Variant::Big ? 25 : 9, '.'),
        inner(nested() ? 81 : 0, '.') {
    for (const unsigned move : game.moves()) *this = after(move);
  }

  bool nested() const { return variant == Variant::Ultimate; }
  std::string small(unsigned board) const { return inner.substr(std::size_t{board} * 9, 9); }

  /// On Vanishing, the mark that leaves with the next move of `side`; else a square off the board.
  unsigned leaving(char side) const {
    const std::size_t age = side == turn ? 6 : 5;
    return variant == Variant::Vanishing && played.size() >= age ? played[played.size() - age] : 99;
  }

  /// The marks that count towards the next move of `side`.
  std::string staying(char side) const {
    std::string marks = cells;
    if (leaving(side) < marks.size()) marks[leaving(side)] = '.';
    return marks;
  }

  Squares boardsInPlay() const {
    if (!played.empty() && cells[played.back() % 9] == '.') return {played.back() % 9};
    Squares open;
    for (unsigned board = 0; board < 9; ++board) {
      if (cells[board] == '.') open.push_back(board);
    }
    return open;
  }

  Squares moves() const {
    Squares found;
    if (result != '.') return found;
    const std::string& marks = nested() ? inner : cells;
    const Squares boards = nested() ? boardsInPlay() : Squares{};
    for (unsigned square = 0; square < marks.size(); ++square) {
      const bool inPlay = !nested() || std::ranges::count(boards, square / 9) > 0;
      if (marks[square] == '.' && inPlay) found.push_back(square);
    }
    return found;
  }

  Board after(unsigned square) const {
    Board next = *this;
    if (nested()) {
      next.inner[square] = turn;
      next.cells[square / 9] = resultOf(next.small(square / 9));
    } else {
      next.cells = staying(turn);
      next.cells[square] = turn;
    }
    next.played.push_back(square);
    next.result = resultOf(next.cells);
    next.turn = rival(turn);
    return next;
  }

  /// On a grid, whether `side` could complete `run` on a square that is free now.
  bool threatens(char side, const Run& run) const {
    return run.count(staying(side), side) == std::ssize(run.squares) - 1 &&
           run.count(cells, '.') == 1;
  }

  /// On a grid, the free squares that would win for `side`.
  Squares winningSquares(char side) const {
    Squares found;
    for (const Run& run : runsOf(cells.size())) {
      if (!threatens(side, run)) continue;
      for (const unsigned square : run.squares) {
        if (cells[square] == '.' && std::ranges::count(found, square) == 0) found.push_back(square);
      }
    }
    return found;
  }

  /// On Ultimate, whether one more mark of `side` would win an open board.
  bool nearlyWon(char side, unsigned board) const {
    const std::string marks = small(board);
    return cells[board] == '.' && std::ranges::any_of(runsOf(9), [&](const Run& run) {
             return run.count(marks, side) == 2 && run.count(marks, '.') == 1;
           });
  }

  /// Whether the side to move can force a win in `count` moves, by trying everything.
  bool winsIn(int count) const {
    return count > 0 && std::ranges::any_of(moves(), [&](unsigned move) {
             const Board next = after(move);
             if (next.result != '.' || count == 1) return next.result == turn;
             return std::ranges::all_of(next.moves(), [&](unsigned answer) {
               return next.after(answer).winsIn(count - 1);
             });
           });
  }

  /// Whether the side that has just moved has two ways to win, and the other side has none.
  bool isForked() const {
    return result == '.' && winningSquares(rival(turn)).size() >= 2 && winningSquares(turn).empty();
  }
};

}  // namespace referee
