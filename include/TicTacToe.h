// The model: one game and its history, shared by the window and the terminal.
#pragma once

#include <functional>
#include <iostream>
#include <stdexcept>
#include <vector>

#include "tictactoe/game/Setup.h"

namespace tictactoe {

enum class Ink : std::uint8_t { Plain, Colour };

/// Thrown by `doMove()` when there is nothing more to read.
struct InputEnded : std::runtime_error {
  InputEnded() : std::runtime_error("the input ended before the match did") {}
};

/// Thrown by `doMove()` when the player types `quit`.
struct PlayerQuit : std::runtime_error {
  PlayerQuit() : std::runtime_error("the player quit") {}
};

/// Who really made a move, so that praise and blame go to the right place.
enum class Author : std::uint8_t {
  Person,
  Computer,
  Hint,   // a person, playing the coach's hint
  Clock,  // chance, when a person's time ran out
  Given,  // nobody here: the game was typed or pasted
};

struct Move {
  Square square = 0;
  Author author = Author::Person;

  bool operator==(const Move&) const = default;
};

class TicTacToe;

struct Hint {
  Square square = 0;
  std::string reason;
};

/// What answers `hint` at the prompt. The terminal game passes the coach, which can say why.
using Adviser = std::function<Hint(const TicTacToe&)>;
Hint bestMove(const TicTacToe& game);

class TicTacToe {
 public:
  /// Classic, with computers that play at random. Throws `std::invalid_argument` unless
  /// `goesFirst` is X or O.
  TicTacToe(char goesFirst = 'X', bool p1auto = true, bool p2auto = true);
  TicTacToe(const Setup& setup, Side starter, Seed seed);
  /// A game that was played elsewhere: two humans, and every move given.
  explicit TicTacToe(const History& given);

  /// Empties the board. The same side starts, and the computers get a new seed.
  void clear();
  void restart(Side starter, Seed seed);

  /// 'X' or 'O', 'T' for a tie, or 'N' while play goes on.
  char getWinner() const;

  void showBoard(std::ostream& out = std::cout, Ink ink = Ink::Plain) const;
  /// Makes one valid move, asking a human until it is one, and shows the board. Throws
  /// `InputEnded`, `PlayerQuit`, `std::runtime_error` if a human cannot be asked because `out` has
  /// failed, or `std::logic_error` if the game is over.
  void doMove(std::istream& in = std::cin, std::ostream& out = std::cout, Ink ink = Ink::Plain,
              const Adviser& adviser = bestMove);

  /// The one way to move. A refused move changes nothing. A hinted or given one is help.
  std::optional<Refusal> play(Square square, Author author);
  /// A move by whoever sits on the side to move.
  std::optional<Refusal> play(Square square);
  /// The move that the computer to move would make. A copy of the game can think on any thread.
  Choice think(std::stop_token stop = {}) const;
  /// The coach's seed and budget for the position after `ply` moves.
  Effort effortAt(std::size_t ply, std::stop_token stop = {}) const;
  /// The coach's verdicts for the position after `ply` moves.
  Analysis analyze(std::size_t ply, std::stop_token stop = {}) const;
  /// The same for the position on the board, with the larger budget of a hint.
  Analysis analyzeForHint(std::stop_token stop = {}) const;

  /// Undo and redo stop at a human's turn, or after one move if no human plays. The given
  /// moves that a game starts with stay.
  bool canUndo() const;
  bool canRedo() const { return !undone.empty(); }
  void undo();
  void redo();
  /// The same game as it stood after `ply` moves.
  TicTacToe rewound(std::size_t ply) const;

  const History& history() const { return past; }
  std::span<const Move> moves() const { return played; }
  /// How many moves have been played.
  std::size_t length() const { return past.length(); }
  Variant variant() const { return position().variant(); }
  /// Who made the move that was played after `ply` others.
  Author authorOf(std::size_t ply) const { return played.at(ply).author; }
  const Position& position() const { return past.now(); }
  bool isOver() const { return position().isOver(); }
  unsigned freeSpaces() const { return numFreeSpaces; }

  bool isComputer(Side side) const { return side == Side::X ? autoP1 : autoP2; }
  bool awaitsHuman() const { return !isOver() && !isComputer(position().toMove()); }
  unsigned humans() const { return (autoP1 ? 0U : 1U) + (autoP2 ? 0U : 1U); }
  Player player(Side side) const { return isComputer(side) ? Player(levels[side]) : human; }
  void seat(Side side, Player player);
  /// The side of the one human, if the other side is a computer's.
  std::optional<Side> loneHuman() const;
  Strength strength() const { return dial; }
  void setStrength(Strength strength) { dial = strength; }

  /// Whether the coach or an undo has helped in this game.
  bool isAssisted() const { return assisted; }
  void markAssisted();
  /// Whether the game is on the record: one human against a level, and no help so far.
  bool counts() const { return humans() == 1 && !assisted; }
  /// The game's first result, if it counted. Help or an undo after that does not change it.
  std::optional<Outcome> countedResult() const;

 private:
  friend class Match;  // which restores `resultBeforeHelp` when it replays a log

  void changeTurn() { turn = turn == 'X' ? 'O' : 'X'; }
  void readBoard();

  // The position as text. It follows `past`, which alone applies the rules.
  std::vector<char> board;  // 'X', 'O', or the last digit of a free square's number
  char turn = 'X';
  unsigned numFreeSpaces = 0;

  bool autoP1 = true;
  bool autoP2 = true;
  PerSide<Level> levels;
  std::uint32_t simulations;
  Strength dial;
  Seed gameSeed;

  History past;
  std::vector<Move> played;
  std::vector<Move> undone;  // the next move to redo is last
  std::vector<char> emptyBoard;
  bool assisted = false;
  std::optional<Outcome> resultBeforeHelp;
};

}  // namespace tictactoe

using tictactoe::TicTacToe;
