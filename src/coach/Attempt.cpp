#include "tictactoe/coach/Attempt.h"

#include <fmt/format.h>

#include "Sentences.h"
#include "tictactoe/game/Names.h"

namespace tictactoe::coach {
namespace {

/// The search only finds the words for a try. Whether the try is right is proven.
constexpr std::uint32_t simulationsForWords = 20'000;

TicTacToe gameFrom(const History& start) {
  Setup setup{start.now().variant(), {}, simulationsForWords};
  setup.players[other(start.now().toMove())] = Level::Expert;
  TicTacToe game(setup, start.at(0).toMove(), 0);
  for (const Square square : start.moves()) game.play(square, Author::Given);
  return game;
}

std::string fill(std::string_view text, Side player, int moves = 0) {
  return fmt::format(fmt::runtime(text), fmt::arg("me", letter(player)),
                     fmt::arg("them", letter(other(player))), fmt::arg("moves", moves));
}

const char* taskFor(Goal goal) {
  if (goal == holdFor(Goal::toTheEnd)) {
    return "You are {me}. Most moves lose. Find one that is safe.";
  }
  if (goal == holdFor(1)) return "You are {me}. Find a move that gives {them} no quick win.";
  if (goal.kind == Goal::Kind::Hold) return "You are {me}. Stay safe for {moves} moves.";
  if (goal.moves == 1) return "You are {me}. Win with this move.";
  return "You are {me}. Win in {moves} moves, whatever {them} does.";
}

const char* nextTaskFor(Goal goal) {
  if (goal.kind == Goal::Kind::Hold) return "Now stay safe.";
  return goal.moves == 1 ? "Now finish the game." : "Now win in {moves} moves.";
}

const char* missedWin(const Verdict& played) {
  if (played.kind == Verdict::Kind::Win) {
    return "That wins too, but more slowly. There is a win in {moves}.";
  }
  if (played.kind == Verdict::Kind::Tie) return "{them} answers as shown, and your win is gone.";
  return "{them} answers as shown, and you cannot win in time.";
}

const char* ideaOnUltimate(const Position& now, Square right, Goal goal) {
  const Position next = now.after(right);
  const bool frees = next.boardOutcome(now.shape().placeInCell(right)) != Outcome::Ongoing;
  if (isWin(next.outcome())) return "Find the small board that gives you three boards in a row.";
  if (!now.linesMadeBy(now.toMove(), right).empty()) {
    return "Win a small board, and look where that sends {them}.";
  }
  if (frees) return "This time, it is safe to give {them} a free move.";
  if (goal.kind == Goal::Kind::Hold) return "Send {them} to a board where {them} can do no harm.";
  return "Send {them} to a board where every free square helps you.";
}

const char* ideaOnGrid(const Position& now, Square right, Goal goal) {
  const Position next = now.after(right);
  const auto leaving = next.leavingNext(next.toMove());
  const Position again = next.passed();
  const auto threats = std::ranges::count_if(
      again.moves(), [&](Square move) { return isWin(again.after(move).outcome()); });
  if (isWin(next.outcome())) return "One of your lines needs just one more mark.";
  if (now.passed().canWinNow()) return "{them} is about to win. Block first.";
  if (threats > 1) return "Make two ways to win at once.";
  if (threats == 1) return "Make {them} block you, and look at what that leaves.";
  if (leaving && !next.linesMadeBy(now.toMove(), *leaving).empty()) {
    return "{them}'s dotted mark is about to leave. Aim at its square.";
  }
  if (goal.kind == Goal::Kind::Hold) return "Do not attack. Spoil the lines that {them} wants.";
  return "Do not attack yet. A quiet move sets up the win.";
}

Explanation explainLastMove(const TicTacToe& game, const std::stop_token& stop) {
  const std::size_t ply = game.length() - 1;
  const Analysis analysis = game.analyze(ply, stop);
  if (stop.stop_requested()) return {};
  return explainMove(game, ply, game.history().moves().back(), analysis, stop);
}

std::string whyRight(const TicTacToe& game, Goal goal, const std::stop_token& stop) {
  if (game.position().shape().nested() && goal == winIn(2)) {
    return "Yes! Every answer lets you into a board where you win.";
  }
  Explanation said = explainLastMove(game, stop);
  if (said.facts.empty() || !said.verdict.isProven()) return "Yes!";
  // That a win follows is left to the next task to say.
  const Fact::Kind last = said.facts.back().kind;
  if (last == Fact::Kind::WinFollows || last == Fact::Kind::CanForceWin) {
    said.detail.erase(said.detail.rfind(". ") + 1);
  }
  return "Yes! " + said.detail;
}

}  // namespace

std::string inWords(Goal goal) {
  if (goal == holdFor(1)) return "Stay safe";
  return goal.kind == Goal::Kind::Win ? fmt::format("Win in {}", goal.moves) : "Hold the tie";
}

Attempt::Attempt(Exercise exercise)
    : exercise_(std::move(exercise)),
      game_(gameFrom(exercise_.start)),
      goal_(exercise_.goal),
      right_(exercise_.answers) {
  ask();
}

std::string Attempt::headline() const {
  if (exercise_.script) return std::string(exercise_.script->title);
  if (stage_ == Stage::Refuted) return "Not that one";
  return stage_ == Stage::Solved ? "Solved!" : inWords(*exercise_.goal);
}

void Attempt::ask() {
  stage_ = Stage::Asking;
  if (game_.length() > exercise_.start.length()) {
    message_ = fill(nextTaskFor(*goal_), player(), goal_->moves);
  } else if (exercise_.script) {
    message_ = exercise_.script->task;
  } else {
    message_ = fill(taskFor(*goal_), player(), goal_->moves);
  }
}

void Attempt::play(Square square) {
  if (stage_ != Stage::Asking || game_.play(square)) return;
  lastTry_ = {square, std::ranges::count(right_, square) > 0};
  flawless_ = flawless_ && lastTry_->right;
  help_ = Help::None;
  stage_ = Stage::Answering;
}

void Attempt::answer(const std::stop_token& stop) {
  if (stage_ != Stage::Answering) return;
  if (!lastTry_->right) return refute(stop);

  const bool goesOn = goal_ && goal_->moves != 1 && !isFinished();
  const std::string why = goesOn || !exercise_.script ? whyRight(game_, *goal_, stop) : "";
  if (goesOn) defend(stop);
  if (goesOn && !isFinished()) {
    ask();
    message_ = why + '\n' + message_;
    return;
  }
  stage_ = Stage::Solved;
  if (exercise_.script) {
    message_ = exercise_.script->praise;
  } else if (exercise_.goal == holdFor(1)) {
    message_ = fill("Yes! {them} has no quick win now.", player());
  } else {
    message_ = isWin(game_.position().outcome()) ? why : "You held the tie.";
  }
}

bool Attempt::isFinished() const { return game_.isOver() || !game_.position().canStillBeWon(); }

void Attempt::defend(const std::stop_token& stop) {
  if (goal_->moves != Goal::toTheEnd) --goal_->moves;
  game_.play(bestDefence(game_.history(), *goal_, stop));
  right_ = rightMoves(game_.history(), *goal_, stop);
}

void Attempt::refute(const std::stop_token& stop) {
  stage_ = Stage::Refuted;
  const Explanation said = explainLastMove(game_, stop);
  if (stop.stop_requested()) return;
  if (said.verdict.kind == Verdict::Kind::Loss && said.line.size() > 1) {
    refutation_.assign(said.line.begin() + 1, said.line.end());
    message_ = said.detail;
  } else if (game_.isOver()) {
    message_ = "That ends the game in a tie.";
  } else if (goal_ && goal_->kind == Goal::Kind::Hold) {
    refutation_ = {bestDefence(game_.history(), *goal_, stop)};
    message_ = fill("{them} answers as shown, and can force a win.", player());
  } else if (goal_) {
    refutation_ = {bestDefence(game_.history(), winIn(std::max(goal_->moves - 1, 1)), stop)};
    message_ = fill(missedWin(said.verdict), player(), goal_->moves);
  }
  const bool isFirstMove = game_.length() == exercise_.start.length() + 1;
  if (exercise_.script && isFirstMove) {
    const unsigned picked = game_.position().shape().placeInCell(lastTry_->square);
    message_ =
        fmt::format(fmt::runtime(exercise_.script->wrong), fmt::arg("board", boardName(picked)));
  }
}

void Attempt::retry() {
  if (stage_ != Stage::Refuted) return;
  game_ = game_.rewound(game_.length() - 1);
  lastTry_.reset();
  refutation_.clear();
  ask();
}

void Attempt::giveHint() {
  if (stage_ != Stage::Asking) return;
  flawless_ = false;
  help_ = help_ == Help::None && !exercise_.script ? Help::Idea : Help::Square;
  if (exercise_.script) return;
  const Position& now = game_.position();
  const auto ideaOf = now.shape().nested() ? ideaOnUltimate : ideaOnGrid;
  const bool anyWillDo = right_.size() == now.moves().size();
  const char* idea = anyWillDo ? "Any move will do here." : ideaOf(now, right_.front(), *goal_);
  ask();
  message_ += '\n' + fill(help_ == Help::Idea ? idea : "Play the yellow square.", player());
}

std::optional<Square> Attempt::hintedSquare() const {
  return help_ == Help::Square ? std::optional(right_.front()) : std::nullopt;
}

}  // namespace tictactoe::coach
