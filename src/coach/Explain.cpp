#include "tictactoe/coach/Explain.h"

#include "Reasons.h"
#include "Sentences.h"
#include "tictactoe/ai/Analysis.h"
#include "tictactoe/game/Names.h"

namespace tictactoe::coach {
namespace {

/// A search's figures are noisy, so a move must cost this many points in 100 to be a mistake.
constexpr int mistakeCost = 10;
/// What fits the coach's panel in the smallest window.
constexpr std::size_t maxDetailLength = 150;
/// Enough for a plausible line, and few enough that it follows the pointer.
constexpr std::uint32_t lineSimulations = 2'000;

/// Every last move loses equally, but a line reads better if the loser blocks what can be blocked.
void endWithBlock(const History& finished, std::span<Square, 2> lastTwo) {
  const Position& position = finished.at(finished.length() - 2);
  if (position.shape().nested() || grid::unstoppableLines(position).size() < 2) return;
  lastTwo[0] = grid::winningSquare(position.passed());
  lastTwo[1] = grid::winningSquare(position.after(lastTwo[0]));
}

/// Best play after a move, starting with the answers that are known.
std::vector<Square> playAfter(History history, const JudgedMove& move,
                              std::span<const Square> known, Effort effort) {
  const Side mover = history.now().toMove();
  history.play(move.square);
  for (const Square square : known) history.play(square);

  // The line must end as it says, and a review may have spent more than one budget on the proof.
  constexpr int proofTries = 3;
  const bool decisive = move.verdict.moves > 0;
  const Side winner = move.verdict.kind == Verdict::Kind::Win ? mover : other(mover);
  if (!decisive) effort.simulations = std::min(effort.simulations, lineSimulations);
  for (int tries = 0; tries < proofTries; ++tries, effort.simulations *= 4) {
    History end = history;
    for (const Square square : bestLine(history, effort)) end.play(square);
    if (decisive && end.now().outcome() != winFor(winner)) continue;
    const auto played = end.moves().last(end.length() - history.length() + known.size());
    std::vector<Square> line(played.begin(), played.end());
    if (decisive && line.size() >= 2) endWithBlock(end, std::span(line).last<2>());
    return line;
  }
  return {known.begin(), known.end()};
}

bool repeats(History history, Square square) {
  const bool endsAnyway = history.now().after(square).isOver();
  history.play(square);
  return history.now().isOver() && !endsAnyway;
}

/// All of an explanation but its headline and detail.
struct Findings {
  Explanation said;
  Reasons reasons;
};

Findings findOut(const TicTacToe& game, std::size_t ply, Square square, const Analysis& analysis,
                 std::span<const Square> answers, const std::stop_token& stop) {
  const History history = game.history().upTo(ply);
  const Effort effort = game.effortAt(ply, stop);
  const JudgedMove judged{square, verdictOf(square, analysis)};
  const Study move{history.now(), square, judged.verdict,
                   playAfter(history, judged, answers, effort), repeats(history, square)};

  Findings found;
  Explanation& said = found.said;
  said.square = square;
  said.verdict = move.verdict;
  said.grade = gradeOf(move.verdict, analysis.front().verdict);
  said.line = move.answers;
  said.line.insert(said.line.begin(), square);
  if (said.grade == Grade::Best) {
    found.reasons = reasonsFor(move, move, analysis);
  } else {
    const JudgedMove best = mostTelling(history.now(), analysis);
    Study better{history.now(), best.square, best.verdict, {}, repeats(history, best.square)};
    // Only on Ultimate do the reasons depend on what follows the better move.
    if (history.now().shape().nested()) better.answers = playAfter(history, best, {}, effort);
    found.reasons = reasonsFor(move, better, analysis);
    said.better = {better.square, {}, differenceOf(better, move, analysis)};
  }
  return found;
}

/// Notes the facts that were put into words. The last one with lines decides what lights up. The
/// end of a win on a grid joins the threat that leads to it, unless it is too far off to draw.
void claim(Explanation& said, Facts facts) {
  constexpr unsigned nearWin = 3;
  said.facts = std::move(facts);
  for (const Fact& fact : said.facts) {
    const bool ending = fact.kind == Kind::WinFollows || fact.kind == Kind::StillLoses;
    if (fact.lines.empty() || (ending && fact.count > nearWin)) continue;
    Stakes stakes = stakesOf(fact);
    if (ending && said.stakes.owner == stakes.owner) {
      stakes.lines.insert(stakes.lines.begin(), said.stakes.lines.begin(), said.stakes.lines.end());
    }
    said.stakes = stakes;
  }
}

std::string inSentences(const Facts& facts, std::string_view it, const Voice& voice) {
  std::string text;
  for (const Fact& fact : facts) {
    if (!text.empty()) it = isFault(fact.kind) ? "but it" : "it";
    const auto [first, second] = wordsFor(fact, it, voice);
    text += (text.empty() ? "" : " ") + first + (second.empty() ? "." : ". " + second + '.');
  }
  return text;
}

Explanation putInWords(Findings found, const Analysis& analysis, std::optional<Author> author,
                       const Voice& voice) {
  Explanation& said = found.said;
  Facts& facts = found.reasons.facts;
  said.detail = inSentences(facts, "it", voice);
  while (said.detail.size() > maxDetailLength && facts.size() > 1) {
    facts.erase(facts.begin() + 1);  // the first fact is the most telling
    said.detail = inSentences(facts, "it", voice);
  }
  claim(said, facts);
  if (const auto& credit = found.reasons.credit) {
    const std::string fuller =
        wordsFor(*credit, "it", voice).first + ". " + inSentences(facts, "but it", voice);
    if (fuller.size() <= maxDetailLength) {
      said.detail = fuller;
      said.facts.insert(said.facts.begin(), *credit);
    }
  }
  if (said.better) {
    // With a free move, naming the square would name its board twice.
    const Position& position = voice.position;
    const bool anywhere = position.shape().nested() && !position.requiredBoard();
    const std::string it = anywhere ? "another move" : squareName(said.better->square, position);
    said.better->reason = inSentences(said.better->facts, it, voice);
  }
  said.headline = headlineFor(said, analysis.front().verdict, author, voice);
  return said;
}

/// How many answers to a move lose, when some do not.
std::optional<Fact> trapIn(const TicTacToe& before, Square square, const std::stop_token& stop) {
  TicTacToe game = before;
  game.play(square);
  const Analysis answers = game.analyze(game.length(), stop);
  const auto losing = static_cast<unsigned>(std::ranges::count_if(
      answers, [](const JudgedMove& move) { return move.verdict.kind == Verdict::Kind::Loss; }));
  if (losing < 2 || losing < (answers.size() + 1) / 2 || losing == answers.size()) return {};
  return Fact{.kind = Kind::SetsTrap, .side = before.position().toMove(), .count = losing};
}

Commentary::Moment momentOf(const Explanation& said, const Analysis& analysis) {
  const Kind kind = said.facts.front().kind;
  const bool strikes = kind == Kind::Wins || cannotBeStopped(kind) || takesBoard(kind);
  if (said.grade == Grade::Mistake || strikes) return Commentary::Moment::Telling;
  const bool forced = analysis.size() == 1 || kind == Kind::Blocks ||
                      kind == Kind::BlocksAndThreatens || kind == Kind::NoLineLeft;
  return forced ? Commentary::Moment::Forced : Commentary::Moment::Plain;
}

}  // namespace

// Proven results are 50 points apart, so one rule serves the solved boards too.
Grade gradeOf(const Verdict& played, const Verdict& best) {
  if (played == best) return Grade::Best;
  return best.percent - played.percent >= mistakeCost ? Grade::Mistake : Grade::Good;
}

Verdict verdictOf(Square square, const Analysis& analysis) {
  return std::ranges::find(analysis, square, &JudgedMove::square)->verdict;
}

Explanation explainMove(const TicTacToe& game, std::size_t ply, Square square,
                        const Analysis& analysis, const std::stop_token& stop,
                        std::span<const Square> answers) {
  if (stop.stop_requested()) return {};
  Voice voice{game.history().at(ply), game.loneHuman()};
  std::optional<Author> author;
  if (ply < game.length() && game.history().moves()[ply] == square) {
    const Side mover = voice.position.toMove();
    // A computer that still sits on its side needs no pointing out.
    if (!game.isComputer(mover)) author = game.authorOf(ply);
    if (author == Author::Computer) voice.you.reset();
  }
  return putInWords(findOut(game, ply, square, analysis, answers, stop), analysis, author, voice);
}

Explanation hint(const TicTacToe& game, const Analysis& analysis, const std::stop_token& stop) {
  if (stop.stop_requested()) return {};
  const Position& position = game.position();
  const Square square = mostTelling(position, analysis).square;
  return putInWords(findOut(game, game.length(), square, analysis, {}, stop), analysis, {},
                    {position, position.toMove()});
}

Commentary commentOn(const TicTacToe& before, const Choice& choice, const std::stop_token& stop) {
  const std::size_t ply = before.length();
  const Analysis analysis = before.analyze(ply, stop);
  if (stop.stop_requested()) return {};
  auto [said, reasons] = findOut(before, ply, choice.square, analysis, {}, stop);
  said.better.reset();

  Facts& facts = reasons.facts;
  const bool mistake = said.grade == Grade::Mistake;
  if (reasons.credit && !mistake) facts.insert(facts.begin(), *reasons.credit);
  const bool holdsTie = !mistake && said.verdict.kind == Verdict::Kind::Tie;
  if (choice.isTrap && holdsTie && tellsMore(Kind::SetsTrap, facts.front().kind)) {
    if (const auto trap = trapIn(before, choice.square, stop)) facts = {*trap};
  }

  const Voice voice{before.position(), {}};
  const std::string mover(1, letter(before.position().toMove()));
  const Wording words = wordsFor(facts.front(), mover, voice);
  // The second line goes on from the headline, unless there is more to say of how the game stands.
  const bool needsSecond = said.verdict.moves == 0 || forcesBlock(facts.front().kind);
  const bool goesOn = facts.size() == 1 || (!words.second.empty() && needsSecond);
  facts.resize(goesOn ? 1 : 2);
  said.headline = words.first;
  said.detail = goesOn
                    ? words.second
                    : wordsFor(facts[1], isFault(facts[1].kind) ? "but that" : "that", voice).first;
  if (mistake) said.detail = said.detail.empty() ? "A mistake!" : "A mistake! " + said.detail;
  claim(said, facts);
  // From the back of a room only the headline is read, so only its lines light up.
  said.stakes = stakesOf(facts.front());
  return {said, momentOf(said, analysis)};
}

}  // namespace tictactoe::coach
