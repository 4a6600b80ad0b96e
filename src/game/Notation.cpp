#include "tictactoe/game/Notation.h"

#include <charconv>

#include "tictactoe/game/Names.h"

namespace tictactoe {
namespace {

constexpr std::size_t longestQuote = 12;

std::string whatIsAllowed(const Position& position) {
  if (const auto board = position.requiredBoard()) {
    const std::string digit = std::to_string(*board + 1);
    return "Play in board " + digit + ": " + digit + "1 to " + digit + "9.";
  }
  if (position.shape().nested()) return "A move is two digits: the small board, then the square.";
  return "A move is a free square from 1 to " + std::to_string(position.shape().squares()) + '.';
}

bool isDigit(char c) { return c >= '0' && c <= '9'; }

/// "51" for "5 1", "5,1" and "5-1". Any other text stays as it is.
std::string withDigitsJoined(std::string_view text) {
  const bool apart = text.size() > 2 && isDigit(text.front()) && isDigit(text.back()) &&
                     text.find_first_not_of(" \t,-", 1) == text.size() - 1;
  return apart ? std::string{text.front(), text.back()} : std::string(text);
}

/// The words of a typed or pasted game, in lower case.
std::vector<std::string> wordsOf(std::string_view typed) {
  std::string text = folded(typed);
  // What editors and web pages add: a byte order mark, no-break spaces, a dash and curly quotes.
  for (const std::string_view extra : {"\xEF\xBB\xBF", "\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x93",
                                       "\xE2\x80\x9C", "\xE2\x80\x9D"}) {
    for (auto at = text.find(extra); at != std::string::npos; at = text.find(extra, at)) {
      text.replace(at, extra.size(), extra.size(), ' ');
    }
  }
  if (text.ends_with('.')) text.pop_back();
  constexpr std::string_view separators = " \t\r\n,;:\"'`()[]";
  std::vector<std::string> words(1);
  for (const char c : text) {
    const bool isDash = c == '-' && !words.back().empty();  // at a word's start it is a minus
    if (!isDash && separators.find(c) == std::string_view::npos) {
      words.back() += c;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  std::erase_if(words, [](const std::string& word) { return word.empty() || word == "-"; });
  return words;
}

}  // namespace

unsigned numberOf(Square square, Shape shape) {
  if (!shape.nested()) return square + 1;
  return (shape.cellOf(square) + 1) * 10 + shape.placeInCell(square) + 1;
}

std::optional<Square> squareNumbered(std::uint64_t number, Shape shape) {
  for (Square square = 0; square < shape.squares(); ++square) {
    if (numberOf(square, shape) == number) return square;
  }
  return {};
}

ParsedMove parseMove(std::string_view text, const Position& position) {
  const auto refuse = [&](const std::string& why) {
    return ParsedMove{{}, why + '.' + (position.isOver() ? "" : ' ' + whatIsAllowed(position))};
  };
  const std::string joined = withDigitsJoined(trimmed(text));
  text = position.shape().nested() ? std::string_view(joined) : trimmed(text);
  std::int64_t number = 0;  // stays 0, which is off every board, if the number is too large
  const char* end = text.data() + text.size();
  if (text.empty() || std::from_chars(text.data(), end, number).ptr != end) {
    return refuse("That is not a number");
  }
  const auto square = squareNumbered(static_cast<std::uint64_t>(number), position.shape());
  if (!square) return refuse(inWords(Refusal::OffBoard));
  if (!position.allows(*square)) return refuse(inWords(position.refusal(*square)));
  return {square, {}};
}

std::string toText(std::span<const Square> moves, Shape shape) {
  std::string text;
  for (const Square square : moves) {
    if (!text.empty()) text += ' ';
    text += std::to_string(numberOf(square, shape));
  }
  return text;
}

std::string toText(const History& game) {
  const Position& start = game.at(0);
  return idOf(start.variant()) + (start.toMove() == Side::O ? ", o first:" : ":") +
         (game.length() > 0 ? " " : "") + toText(game.moves(), start.shape());
}

ParsedGame parseGame(std::string_view text, Variant defaultVariant, Side defaultStarter) {
  if (text.size() > maxGameTextBytes) return {{}, "That is too long to be a game."};
  const std::vector<std::string> words = wordsOf(text);
  std::size_t next = 0;
  const auto ahead = [&](std::size_t count) {
    return next + count < words.size() ? words[next + count] : "";
  };
  const auto variant = parseName<Variant>(ahead(0));
  if (variant) ++next;
  Side starter = variant ? Side::X : defaultStarter;
  if (const auto side = parseName<Side>(ahead(0)); side && ahead(1) == "first") {
    starter = *side;
    next += 2;
  }

  History game(Position(variant.value_or(defaultVariant), starter));
  while (next < words.size()) {
    const bool apart = game.now().shape().nested() && ahead(0).size() == 1 && ahead(1).size() == 1;
    const std::string word = apart ? ahead(0) + '-' + ahead(1) : ahead(0);
    next += apart ? 2 : 1;
    const ParsedMove move = parseMove(word, game.now());
    if (!move.square) {
      return {{},
              "Move " + std::to_string(game.length() + 1) + " ('" + quotable(word, longestQuote) +
                  "') is illegal. " + move.problem};
    }
    game.play(*move.square);
  }
  return {game, {}};
}

std::string inWords(Refusal refusal) {
  switch (refusal) {
    case Refusal::GameOver: return "The game is already over";
    case Refusal::OffBoard: return "That is off the board";
    case Refusal::Taken: return "That square is taken";
    case Refusal::ClosedBoard: return "That small board is closed";
    case Refusal::WrongBoard: break;
  }
  return "That small board is not the one in play";
}

}  // namespace tictactoe
