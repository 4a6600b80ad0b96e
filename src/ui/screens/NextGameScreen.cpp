// Between games: the match so far and who starts next, or who won the match.
#include <fmt/core.h>

#include "ui/views/Celebration.h"
#include "ui/views/Chrome.h"
#include "ui/views/MatchView.h"

namespace tictactoe::ui {
namespace {

class NextGameScreen final : public Screen {
 public:
  using Screen::Screen;

  void layOut(Page& page) override {
    const auto leader = match_.score().leader();
    const float middle = page.size().x / 2;
    const float top = page.isTall() ? 64 : 0;
    if (isCelebrated(match_)) drawFireworks(page, *leader, openedAt_);
    const bool won = match_.isOver() && leader;
    label(page, standing(), {middle, top + 70},
          {32, won ? page.colours().marks[*leader] : page.colours().text, Weight::Bold},
          page.isTall() ? 520 : 700);
    layOutScore(page, {middle, top + 184});
    layOutThumbnails(page);
    if (!match_.isOver()) {
      const Side starter = match_.plan().starterOf(match_.gameNumber() + 1);
      label(page, say({"You start the next game", "{name} starts the next game"}, starter),
            {middle, page.size().y - 122}, {20}, 520);
    }
    buttonRow(page, buttons());
    drawCornerButtons(page, *this, session_);
  }

  std::string title() const override {
    return titleOf(match_.isOver() ? "Match over" : "Next game", match_.score());
  }
  const TicTacToe* gameOnShow() const override { return &match_.game(); }

 private:
  std::string say(const Saying& saying, Side side) const {
    return ui::say(saying, match_.game(), match_.plan().names, side);
  }

  std::string standing() const {
    const auto leader = match_.score().leader();
    if (match_.isOver()) return leader ? say(winsMatch, *leader) : "The match is a tie";
    return leader ? say({"You lead", "{name} leads"}, *leader) : "All square";
  }

  void layOutScore(Page& page, Point centre) const {
    const Palette& colours = page.colours();
    const Score score = match_.score();
    const std::string figures = fmt::format("{} – {}", score.wins[Side::X], score.wins[Side::O]);
    const Lettering lettering{80, {}, Weight::Bold};
    const float reach = std::min(centre.x - 90, page.widthOf(figures, lettering) / 2 + 80);
    label(page, figures, centre, lettering, 2 * reach - 100);
    const MatchView view(match_, longAgo);
    for (const Side side : sides) {
      const Point at = centre + Point{side == Side::X ? -reach : reach, 0};
      page.sprite(artOf(side), Rect::around(at, 72), colours.marks[side]);
      paragraph(page, view.cards[side].name, {at.x - 80, at.y + 48, 160, 48}, {16, colours.quiet});
      if (isCelebrated(match_) && score.leader() == side) {
        drawCrown(page, at - Point{0, 48}, openedAt_);
      }
    }
    if (score.ties == 0) return;
    label(page, tiesInWords(score.ties), centre + Point{0, 59}, {16, colours.quiet},
          2 * reach - 170);
  }

  /// The latest games, each of which opens its review, then empty boards for those to come.
  void layOutThumbnails(Page& page) {
    const std::uint64_t firstNumber = match_.gameNumber() + 1 - games_.size();
    const std::size_t toCome = match_.isOver() ? 0 : match_.gamesLeft().value_or(1);
    const std::size_t count = std::min(Match::gamesKept, games_.size() + toCome);
    const float size = count <= (page.isTall() ? 2U : 3U) ? 176 : 136;
    const std::size_t perRow = page.isTall() ? 3 : Match::gamesKept;
    const float tallTop = count > perRow ? 372 : 440;
    const float top = page.isTall() ? tallTop : 396 - size / 2;
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t row = i / perRow;
      const auto inRow = static_cast<float>(std::min(perRow, count - row * perRow));
      const Point centre{
          page.size().x / 2 + (static_cast<float>(i % perRow) - (inRow - 1) / 2) * (size + 40),
          top + size / 2 + static_cast<float>(row) * (size + 46)};
      layOutThumbnail(page, Rect::around(centre, size), i, firstNumber + i);
    }
  }

  /// A name that is too long gives way to the side's letter.
  std::string creditFor(const Page& page, Side winner, float width) const {
    const std::string named = say({"You won", "{name} won"}, winner);
    return page.widthOf(named, {14}) <= width ? named : labelOf(winner) + " won";
  }

  void layOutThumbnail(Page& page, Rect area, std::size_t index, std::uint64_t number) {
    Position position(match_.plan().setup.variant);
    std::string caption = fmt::format("Game {}", number);
    if (index < games_.size()) {
      position = games_[index].position();
      caption = isWin(position.outcome())
                    ? creditFor(page, winnerOf(position.outcome()), area.width)
                    : "Tie";
      const auto touch =
          page.add({Control::Kind::Button, {"thumbnail", index}, area, [this, index] {
                      askForReview({games_[index], match_.plan().names, match_.score()});
                    }});
      if (touch.hovered || touch.focused) {
        focusRing(page, area.grown(2), 10);
        caption = "Review";
      }
    }
    drawBoard(page, area, position);
    label(page, caption, {area.centre().x, area.bottom() + 22}, {14, page.colours().quiet},
          area.width + 20);
  }

  /// The primary button lies where the game-over screen's did, so that two presses in one place go
  /// on.
  std::vector<Button> buttons() {
    const auto then = [this](auto change) {
      return [this, change] {
        change();
        report(current_.isDemo() ? Trigger::DemoBegan : Trigger::GameBegan);
      };
    };
    Button menu{{"menu"}, "Menu", reporting(Trigger::MenuAsked)};
    if (!match_.isOver()) {
      const Handler next = then([this] { current_.nextGame(); });
      return {menu, {{"continue"}, "Next game", next, Button::Look::Primary}};
    }
    const Handler again = then([this] { current_.rematch(session_.preferences); });
    const Button rematch{{"rematch"}, "Rematch", again, Button::Look::Primary};
    const std::uint32_t left = match_.gamesLeft().value_or(0);
    if (left == 0) return {menu, rematch};
    menu.span = 0.5F;
    const std::string rest = left == 1 ? fmt::format("Play game {} too", match_.gameNumber() + 1)
                                       : fmt::format("Play the other {} games", left);
    return {menu, {{"remaining"}, rest, then([this] { current_.playRemainingGames(); })}, rematch};
  }

  CurrentMatch& current_ = session_.current;
  const Match& match_ = current_.match();
  std::vector<TicTacToe> games_ = match_.latestGames();
  Time openedAt_ = session_.now();
};

}  // namespace

std::unique_ptr<Screen> makeNextGameScreen(Session& session) {
  return std::make_unique<NextGameScreen>(session);
}

}  // namespace tictactoe::ui
