// The model's dialogue: one turn played through a pair of streams.
#include <limits>

#include "TicTacToe.h"
#include "tictactoe/game/Names.h"
#include "tictactoe/game/Notation.h"

namespace tictactoe {
namespace {

constexpr std::size_t maxLineBytes = 4096;

/// The next line, folded. One past the limit is refused and skipped, never stored.
std::optional<std::string> readLine(std::istream& in, std::ostream& out) {
  if (!out.flush()) throw std::runtime_error("could not write the output");
  std::string line;
  char next = 0;
  while (in.get(next) && next != '\n' && next != '\r') {
    line += next;
    if (line.size() <= maxLineBytes) continue;
    out << "That line is too long: the limit is " << maxLineBytes << " bytes." << std::endl;
    in.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    return {};
  }
  if (!in && line.empty()) throw InputEnded();
  if (next == '\r' && in.peek() == '\n') in.ignore();
  constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
  if (line.starts_with(byteOrderMark)) line.erase(0, byteOrderMark.size());
  return folded(line);
}

Move askHuman(TicTacToe& game, std::istream& in, std::ostream& out, Ink ink,
              const Adviser& adviser) {
  constexpr Square none = std::numeric_limits<Square>::max();
  Square hinted = none;
  while (true) {
    if (game.humans() == 2) {
      out << letter(game.position().toMove()) << ", enter your move: ";
    } else {
      out << "Enter your move: ";
    }
    const auto line = readLine(in, out);
    if (!line) continue;
    if (*line == "quit") throw PlayerQuit();
    if (*line == "hint") {
      const Hint hint = adviser(game);
      out << "Hint: " << numberOf(hint.square, game.position().shape()) << ". " << hint.reason
          << '\n';
      hinted = hint.square;
      game.markAssisted();
    } else if (*line == "help") {
      out << ruleOf[game.variant()].summary << ". Type a square's number, hint, undo or quit.\n";
    } else if (*line == "undo" && game.canUndo()) {
      hinted = none;
      game.undo();
      game.showBoard(out << '\n', ink);
    } else if (*line == "undo") {
      out << "There is nothing to undo.\n";
    } else if (const ParsedMove move = parseMove(*line, game.position()); move.square) {
      return {*move.square, *move.square == hinted ? Author::Hint : Author::Person};
    } else {
      out << move.problem << '\n';
    }
  }
}

}  // namespace

Hint bestMove(const TicTacToe& game) {
  return {game.analyzeForHint().front().square, "No move is better."};
}

void TicTacToe::doMove(std::istream& in, std::ostream& out, Ink ink, const Adviser& adviser) {
  if (awaitsHuman()) {
    const Move move = askHuman(*this, in, out, ink, adviser);
    play(move.square, move.author);
  } else {
    // A search takes long enough that the board should be on show meanwhile.
    if (!isSolved(variant())) out.flush();
    const Square square = think().square;
    out << "Computer is moving to " << numberOf(square, position().shape()) << '\n';
    play(square);
  }
  showBoard(out << '\n', ink);
}

}  // namespace tictactoe
