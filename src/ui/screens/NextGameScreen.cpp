// Between games: the match so far and who starts next, or who won the match.
#include <cmath>

#include "ui/Screen.h"
#include "ui/views/MatchView.h"

namespace tictactoe::ui {
namespace {

constexpr Time demoLingers{2400};

class NextGameScreen final : public Screen {
 public:
  using Screen::Screen;

  Next act(Command command) override {
    switch (command.action) {
      case Action::Menu: return Trigger::Left;
      case Action::Pause: session_.paused = !session_.paused; return {};
      case Action::Continue: return playOn();
      default: return {};
    }
  }

  Next tick() override {
    const bool due = movesOnByItself() && !session_.paused &&
                     session_.clock.reached(openedAt_ + session_.paced(demoLingers));
    return due ? playOn() : Next();
  }

  void layOut(Page& page) const override {
    const Score score = match().score();
    const float middle = page.size().x / 2;
    const float top = page.isTall() ? 40 : 0;
    TextStyle style = headingStyle;
    if (match().isOver() && score.leader()) {
      style.colour = colourOf(*score.leader());
      celebrate(page, *score.leader(), {middle, top + 178});
    }
    page.text(standing(), {middle, top + 76}, style, page.isTall() ? 520 : 700);

    const std::string figures =
        std::to_string(score.wins[Side::X]) + " – " + std::to_string(score.wins[Side::O]);
    const float reach = std::min(middle - 80, 25 * static_cast<float>(figures.size()) - 10);
    page.text(figures, {middle, top + 178}, {80, theme::text, Weight::Bold}, 2 * reach - 100);
    for (const Side side : sides) {
      const float x = middle + (side == Side::X ? -reach : reach);

      page.sprite(artOf(side), Rect::around({x, top + 178}, 72), colourOf(side));
      const std::string name =
          session_.isDemo() ? labelOf(session_.game().player(side)) : nameOf(session_, side);
      if (name != labelOf(side)) wrappedText(page, name, {x, top + 242}, captionStyle, 140);
    }
    page.text(tiesInWords(score.ties), {middle, top + 242}, captionStyle);
    layOutThumbnails(page);

    const std::uint64_t next = match().gameNumber() + 1;
    if (!match().isOver()) {
      page.text(sentence(session_, match().plan().starterOf(next), "start") + " game " +
                    std::to_string(next),
                {middle, page.size().y - 128}, {20});
    }
    std::vector<Button> buttons{
        {"Menu", Action::Menu},
        {match().isOver() ? "Rematch" : "Next game", Action::Continue, Button::Look::Primary}};
    if (movesOnByItself()) buttons.insert(buttons.begin(), pauseButton(session_));
    buttonRow(page, buttons);
  }

  std::string status() const override { return match().isOver() ? "Match over" : "Next game"; }

 private:
  const Match& match() const { return session_.match(); }
  bool movesOnByItself() const { return session_.isDemo() && !match().isOver(); }

  Next playOn() {
    if (match().isOver()) {
      session_.rematch();
    } else {
      session_.nextGame();
    }
    return Trigger::GameBegan;
  }

  std::string standing() const {
    const auto leader = match().score().leader();
    if (match().isOver()) {
      return leader ? sentence(session_, *leader, "win") + " the match" : "The match is a tie";
    }
    return leader ? sentence(session_, *leader, "lead") : "All square";
  }

  /// A burst of the winner's marks, which fades as it spreads.
  void celebrate(Page& page, Side winner, Point from) const {
    const float spread = page.eased(openedAt_, theme::celebrationLasts);
    for (int i = 0; i < 36 && spread < 1; ++i) {
      // The golden angle scatters them evenly, with no two in line.
      const float angle = 2.4F * static_cast<float>(i);
      const Point at = from + Point{std::cos(angle), std::sin(angle)} *
                                  (spread * (110 + 10 * static_cast<float>(i)));
      page.sprite(artOf(winner), Rect::around(at, 20),
                  mix(i % 3 == 0 ? theme::action : colourOf(winner), theme::ground,
                      spread * spread * spread));
    }
  }

  /// The latest games, then empty boards for those to come while there is room.
  void layOutThumbnails(Page& page) const {
    std::vector<Position> boards;
    for (const TicTacToe& game : match().latestGames()) boards.push_back(game.position());
    std::uint64_t number = match().gameNumber() + 1 - boards.size();
    const std::uint64_t lastGame = match().plan().games.value_or(match().gameNumber() + 1);
    boards.resize(std::min<std::uint64_t>(Match::gamesKept, lastGame + 1 - number),
                  Position(match().plan().setup.variant));

    const float size = boards.size() <= (page.isTall() ? 2U : 3U) ? 176 : 136;
    const float pitch = size + 24;
    const std::size_t perRow = page.isTall() ? 3 : Match::gamesKept;
    const float top = !page.isTall() ? 384 - size / 2 : (boards.size() > perRow ? 332.F : 420.F);
    for (std::size_t i = 0; i < boards.size(); ++i, ++number) {
      const std::size_t row = i / perRow;
      const auto inRow = static_cast<float>(std::min(perRow, boards.size() - row * perRow));
      const Point centre{
          page.size().x / 2 + (static_cast<float>(i % perRow) - (inRow - 1) / 2) * pitch,
          top + size / 2 + static_cast<float>(row) * (size + 54)};
      drawBoard(page, Rect::around(centre, size), boards[i]);
      const Outcome outcome = boards[i].outcome();
      std::string label = outcome == Outcome::Tie ? "Tie" : "Game " + std::to_string(number);
      if (isWin(outcome)) label = labelOf(winnerOf(outcome)) + " won";
      page.text(label, centre + Point{0, size / 2 + 22}, {14, theme::quiet}, size);
    }
  }
};

}  // namespace

std::unique_ptr<Screen> makeNextGameScreen(Session& session) {
  return std::make_unique<NextGameScreen>(session);
}

}  // namespace tictactoe::ui
