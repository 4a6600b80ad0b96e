#include "tictactoe/console/Console.h"

#include <atomic>
#include <csignal>
#include <future>

#include "Terminal.h"
#include "tictactoe/coach/Explain.h"
#include "tictactoe/game/Names.h"

namespace tictactoe::console {
namespace {

constexpr int inputEndedStatus = 1;
constexpr int interruptedStatus = 128 + SIGINT;

/// The signal may arrive on either thread.
std::atomic<bool> interrupted = false;

Ink inkForOutput() {
  const char* noColor = std::getenv("NO_COLOR");
  const bool declined = noColor != nullptr && *noColor != '\0';
  return isTerminal(stdout) && !declined ? Ink::Colour : Ink::Plain;
}

Hint askCoach(const TicTacToe& game) {
  const coach::Explanation hint = coach::hint(game, game.analyzeForHint());
  return {*hint.square, hint.detail};
}

void printScore(const Match& match) {
  const Score score = match.score();
  std::cout << "Score: X " << score.wins[Side::X] << ", O " << score.wins[Side::O] << ", ties "
            << score.ties << '\n';
  if (!match.isOver()) return;
  if (const auto winner = score.leader()) {
    std::cout << letter(*winner) << " wins the match.\n";
  } else {
    std::cout << "The match is a tie.\n";
  }
}

void playOut(Match& match, const std::stop_token& stop, std::atomic<std::uint64_t>& finished) {
  TicTacToe& game = match.game();
  while (true) {
    while (!game.isOver()) {
      const Square square = game.think(stop).square;
      if (stop.stop_requested()) return;
      game.play(square);
    }
    if (match.isOver()) return;
    finished.store(match.gameNumber(), std::memory_order_relaxed);
    match.nextGame();
  }
}

}  // namespace

int play(const MatchPlan& plan) {
  const Ink ink = inkForOutput();
  Match match(plan);
  TicTacToe& game = match.game();
  try {
    // Output that nobody can read ends the match too, and main reports it.
    while (std::cout) {
      game.showBoard(std::cout, ink);
      while (!game.isOver()) game.doMove(std::cin, std::cout, ink, askCoach);
      if (game.getWinner() == 'T') {
        std::cout << "A tie!\n";
      } else {
        std::cout << game.getWinner() << " wins!\n";
      }
      printScore(match);
      if (match.isOver()) break;
      match.nextGame();
      std::cout << '\n';
    }
  } catch (const PlayerQuit&) {
    std::cout << '\n';
    printScore(match);
  } catch (const InputEnded& ended) {
    std::cout << '\n';
    printScore(match);
    std::cerr << "tictactoe: " << ended.what() << '\n';
    return inputEndedStatus;
  }
  return 0;
}

// The games run on a thread, which leaves this one free to watch for Ctrl-C even in a long search.
int playQuietly(const MatchPlan& plan) {
  using namespace std::chrono_literals;
  constexpr const char* eraseLine = "\r\033[K";
  constexpr unsigned ticksBetweenReports = 10;

  std::signal(SIGINT, [](int) { interrupted = true; });
  Match match(plan);
  std::stop_source stop;
  std::atomic<std::uint64_t> finished = 0;
  auto games = std::async(std::launch::async, [&] { playOut(match, stop.get_token(), finished); });

  bool reported = false;
  for (unsigned tick = 1; games.wait_for(25ms) != std::future_status::ready; ++tick) {
    if (interrupted) stop.request_stop();
    if (tick % ticksBetweenReports == 0 && isTerminal(stderr)) {
      std::cerr << eraseLine << finished << " of " << *plan.games << " games ("
                << finished * 100 / *plan.games << "%)";
      reported = true;
    }
  }
  games.get();
  if (reported) std::cerr << eraseLine;
  printScore(match);
  return match.isOver() ? 0 : interruptedStatus;
}

}  // namespace tictactoe::console
