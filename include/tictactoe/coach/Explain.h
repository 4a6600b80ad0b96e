// The coach's reasons: why a move is good or bad, in a child's words, with the play that shows it.
// What takes a stop token may search, and a stopped call's answer may be empty.
#pragma once

#include <string>

#include "TicTacToe.h"
#include "tictactoe/coach/Fact.h"

namespace tictactoe::coach {

/// On a solved board, a mistake is a move that worsens the result of best play.
enum class Grade : std::uint8_t { Best, Good, Mistake };

Grade gradeOf(const Verdict& played, const Verdict& best);
/// The verdict of a square that the analysis holds.
Verdict verdictOf(Square square, const Analysis& analysis);

/// A best move, with a reason that is not also true of the move that it is compared with.
struct Better {
  Square square = 0;
  std::string reason;  // "The centre blocks the top row."
  Facts facts;
};

struct Explanation {
  std::string headline;  // "This corner loses"
  std::string detail;    // whole sentences, which do not give the better square away
  std::optional<Square> square;
  std::vector<Square> line;  // `square`, then best play: to the end after a proven win or loss
  Stakes stakes;
  Grade grade = Grade::Best;
  Verdict verdict;
  std::optional<Better> better;  // unless the move is a best one
  Facts facts;                   // all that `detail` claims, in order
};

/// Explains any legal square after `ply` moves, played or not, given that position's analysis.
/// A lone human is "you". `answers` are best moves already known to follow the square.
Explanation explainMove(const TicTacToe& game, std::size_t ply, Square square,
                        const Analysis& analysis, const std::stop_token& stop = {},
                        std::span<const Square> answers = {});

/// The best move in a game that goes on, told to the side to move. Of equal moves, it is the one
/// with the most to teach.
Explanation hint(const TicTacToe& game, const Analysis& analysis, const std::stop_token& stop = {});

/// What a demo says of a move: "X blocks the top row", then a second line, both with no full stop.
struct Commentary {
  /// How long the move deserves to be looked at.
  enum class Moment : std::uint8_t { Forced, Plain, Telling };

  Explanation said;
  Moment moment = Moment::Plain;
};

Commentary commentOn(const TicTacToe& before, const Choice& choice,
                     const std::stop_token& stop = {});

/// What the winner of a finished game did well, or what made the tie, with no full stop. It does
/// not search. A name may be "You".
std::string praise(const TicTacToe& finished, const PerSide<std::string>& names);

/// "Wins in 2", "Tie", "Loses in 1" or "58%".
std::string inWords(const Verdict& verdict);

}  // namespace tictactoe::coach
