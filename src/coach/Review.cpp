#include "tictactoe/coach/Review.h"

#include <thread>

#include "tictactoe/ai/Analysis.h"

namespace tictactoe::coach {
namespace {

constexpr int wholePoint = 100;
constexpr int halfPoint = 50;
/// From this share of the point, a side has a win in hand.
constexpr int winningShare = 75;
/// How many rivals of a move get the same deeper look as it did, before it is blamed.
constexpr std::size_t rivalsToCheck = 3;
/// How much further to look for a way out, when the played move is proven to lose.
constexpr std::uint32_t budgetsForWayOut = 4;

/// Replaces a move's estimate with what was found after it, which looked further.
void correct(Analysis& analysis, Square square, const Analysis& answers) {
  Verdict& verdict = std::ranges::find(analysis, square, &JudgedMove::square)->verdict;
  if (verdict.isProven() || answers.empty()) return;
  verdict = answers.front().verdict;
  verdict.percent = static_cast<std::uint8_t>(wholePoint - verdict.percent);
  if (verdict.kind == Verdict::Kind::Win) {
    verdict.kind = Verdict::Kind::Loss;
  } else if (verdict.kind == Verdict::Kind::Loss) {
    verdict.kind = Verdict::Kind::Win;
    ++verdict.moves;
  }
  sortBestFirst(analysis);
}

}  // namespace

Review::Review(TicTacToe game, std::function<void()> wake)
    : game_(std::move(game)),
      wake_(std::move(wake)),
      analyses_(game_.length() + 1),
      firstKnown_(analyses_.size()) {
  const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
  while (workers_.size() < std::min(cores, analyses_.size())) {
    workers_.push_back(std::async(std::launch::async, [this] { work(); }));
  }
}

// Positions are searched side by side, but each waits for the one after it before it is known. So
// the result does not depend on the number of cores.
void Review::work() {
  while (!stop_.stop_requested()) {
    const std::size_t turn = started_++;
    if (turn >= analyses_.size()) return;
    const std::size_t ply = analyses_.size() - 1 - turn;
    Analysis analysis = game_.analyze(ply, stop_.get_token());
    waitFor(ply + 1);
    if (turn > 0 && !stop_.stop_requested()) addHindsight(ply, analysis);
    analyses_[ply] = std::move(analysis);
    {
      const std::scoped_lock lock(mutex_);
      firstKnown_ = ply;
    }
    progressed_.notify_all();
    if (wake_) wake_();
  }
}

void Review::addHindsight(std::size_t ply, Analysis& analysis) const {
  const Square played = game_.history().moves()[ply];
  correct(analysis, played, analyses_[ply + 1]);

  const auto blames = [&] {
    return gradeOf(verdictOf(played, analysis), analysis.front().verdict) == Grade::Mistake;
  };
  const auto lookDownBest = [&](std::uint32_t budgets) {
    const Square rival = analysis.front().square;
    History instead = game_.history().upTo(ply);
    instead.play(rival);
    Effort effort = game_.effortAt(ply + 1, stop_.get_token());
    effort.simulations *= budgets;
    correct(analysis, rival, analyze(instead, effort));
    return rival;
  };

  // Beside a proven loss, only a deep look tells whether the best move really holds.
  std::vector<Square> checked;
  const bool loses = verdictOf(played, analysis).kind == Verdict::Kind::Loss;
  if (loses && !analysis.front().verdict.isProven()) {
    checked.push_back(lookDownBest(budgetsForWayOut));
  }
  // The better move may only look better because nobody has looked as far down it.
  while (checked.size() < rivalsToCheck && blames() && !analysis.front().verdict.isProven() &&
         std::ranges::count(checked, analysis.front().square) == 0) {
    checked.push_back(lookDownBest(1));
  }
}

void Review::waitFor(std::size_t ply) const {
  std::unique_lock lock(mutex_);
  progressed_.wait(lock, [&] { return knows(ply); });
}

Grade Review::gradeAt(std::size_t ply) const {
  const Analysis& analysis = analyses_[ply];
  return gradeOf(verdictOf(game_.history().moves()[ply], analysis), analysis.front().verdict);
}

int Review::costAt(std::size_t ply) const {
  const Analysis& analysis = analyses_[ply];
  return analysis.front().verdict.percent -
         verdictOf(game_.history().moves()[ply], analysis).percent;
}

int Review::standingAt(std::size_t ply) const {
  const Position& position = game_.history().at(ply);
  if (position.outcome() == Outcome::Tie) return halfPoint;
  const int share = position.isOver() ? 0 : analyses_[ply].front().verdict.percent;
  return position.toMove() == Side::X ? share : wholePoint - share;
}

// On a board that is searched, the line keeps to what the review found later in the game, so that
// it never shows a best answer which the next move's page calls a mistake.
Explanation Review::explain(std::size_t ply, Square square, const std::stop_token& stop) const {
  const std::span<const Square> moves = game_.history().moves();
  std::vector<Square> answers;
  if (!isSolved(game_.variant())) {
    constexpr std::size_t fewMoves = 4;
    const bool decisive = verdictOf(square, analyses_[ply]).moves > 0;
    Square last = square;
    for (std::size_t at = ply; at < moves.size() && moves[at] == last; ++at) {
      const Analysis& next = analyses_[at + 1];
      if (next.empty()) break;
      if (decisive ? !next.front().verdict.isProven() : answers.size() == fewMoves) break;
      last = next.front().square;
      answers.push_back(last);
    }
  }
  return explainMove(game_, ply, square, analyses_[ply], stop, answers);
}

std::vector<std::size_t> Review::mistakes() const {
  std::vector<std::size_t> found;
  for (std::size_t ply = firstKnown_; ply < game_.length(); ++ply) {
    if (gradeAt(ply) == Grade::Mistake) found.push_back(ply);
  }
  return found;
}

// The search runs backwards, because a mistake that was forgiven did not decide the game.
std::optional<std::size_t> Review::turningPoint() const {
  const Outcome outcome = game_.position().outcome();
  std::optional<std::size_t> worst;
  for (std::size_t ply = game_.length(); ply-- > 0;) {
    const int best = analyses_[ply].front().verdict.percent;
    const bool suspect = isWin(outcome) ? game_.history().at(ply).toMove() != winnerOf(outcome)
                                        : outcome == Outcome::Ongoing || best >= winningShare;
    if (!suspect) continue;
    if (gradeAt(ply) == Grade::Mistake && (!worst || costAt(ply) > costAt(*worst))) worst = ply;
    if (worst && best >= halfPoint) break;
  }
  return worst;
}

}  // namespace tictactoe::coach
