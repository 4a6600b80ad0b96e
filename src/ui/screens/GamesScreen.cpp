// The menu's page of games: the record, then one list of waiting matches and past games. The rows
// in sight are read from the library at each frame, so they follow other windows too.
#include <fmt/core.h>

#include <map>

#include "ui/toolkit/List.h"
#include "ui/views/BoardView.h"
#include "ui/views/Chrome.h"
#include "ui/views/RecordCard.h"

namespace tictactoe::ui {
namespace {

struct RowLayout {
  Rect thumbnail;
  Rect title;
  Rect detail;
  Rect extra;  // a waiting match's second button
  Rect open;
};

/// In the tall layout the title has a line to itself.
RowLayout layoutOf(const Page& page, Rect row) {
  const bool tall = page.isTall();
  const Rect thumbnail{row.x + 7, row.y + 6, row.height - 12, row.height - 12};
  const float left = thumbnail.right() + 16;
  const Rect open = tall ? Rect{row.right() - 118, row.bottom() - 48, 104, 38}
                         : Rect{row.right() - 120, row.centre().y - 20, 104, 40};
  const Rect extra{open.x - 94, open.y, 86, open.height};
  return {thumbnail,
          {left, row.y + 12, (tall ? open.right() : extra.x - 10) - left, 26},
          {left, row.y + (tall ? 42.F : 40.F), extra.x - 8 - left, tall ? 50.F : 24.F},
          extra,
          open};
}

/// A level, "You" against one, or what two people are called.
std::string nameOf(const TicTacToe& game, const PerSide<std::string>& typed, Side side) {
  if (const Player level = game.player(side)) return labelOf(*level);
  if (game.loneHuman()) return "You";
  return trimmed(typed[side]).empty() ? labelOf(side) : std::string(trimmed(typed[side]));
}

std::string standingOf(const Match& match) {
  const Side left = match.game().loneHuman().value_or(Side::X);
  const auto name = [&](Side side) { return nameOf(match.game(), match.plan().names, side); };
  const Score score = match.score();
  if (score.games() == 0) return fmt::format("{} against {}", name(left), name(other(left)));
  return fmt::format("{} {} – {} {}", name(left), score.wins[left], score.wins[other(left)],
                     name(other(left)));
}

std::string resultOf(const library::PastGame& past) {
  const Outcome outcome = past.game.position().outcome();
  const auto name = [&](Side side) { return nameOf(past.game, past.names, side); };
  if (const auto person = past.game.loneHuman()) {
    const std::string level = name(other(*person));
    if (outcome == Outcome::Tie) return fmt::format("Tied with {}", level);
    if (outcome == winFor(*person)) return fmt::format("Won against {}", level);
    return fmt::format("Lost to {}", level);
  }
  if (outcome == Outcome::Tie) return fmt::format("{} and {} tied", name(Side::X), name(Side::O));
  return fmt::format("{} beat {}", name(winnerOf(outcome)), name(other(winnerOf(outcome))));
}

std::string dayInWords(library::Date date, Day today) {
  constexpr std::array months{"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                              "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
  const Day day = dayOf(date);
  if (day == today) return "today";
  if (day == today - std::chrono::days(1)) return "yesterday";
  const std::chrono::year_month_day calendar(day);
  return fmt::format("{} {} {}", unsigned{calendar.day()},
                     months.at(unsigned{calendar.month()} - 1), int{calendar.year()});
}

/// " · game 3 of 5", of the game that is being played or comes next.
std::string progressOf(const Match& match) {
  const std::uint64_t number = match.score().games() + 1;
  if (match.plan().games == 1U) return "";
  if (match.plan().games == endless) return fmt::format(" · game {}", number);
  return fmt::format(" · game {} of {}", number, *match.plan().games);
}

/// A board's tiles have the colour of a row, so it stands on a patch of the ground.
void drawThumbnail(Page& page, Rect area, const Position& position) {
  page.box(area, 9, page.colours().ground);
  const auto first = std::ssize(page.scene);
  drawBoard(page, area.grown(-4), position);
  // Without a graphics card, each change of picture costs time and memory, and a list of boards has
  // hundreds. So the tiles go first, then like marks together, and the winning line last.
  std::ranges::stable_sort(page.scene.begin() + first, page.scene.end(), {}, [](const auto& shape) {
    const auto* mark = std::get_if<Sprite>(&shape);
    if (mark != nullptr) return std::tuple(1, mark->area.width, mark->art);
    return std::tuple(std::holds_alternative<Box>(shape) ? 0 : 2, 0.F, Art::Tile);
  });
}

void drawWords(Page& page, const RowLayout& row, const std::string& title,
               const std::string& detail) {
  label(page, title, {row.title.x, row.title.centre().y}, {18, {}, Weight::Bold, Align::Left},
        row.title.width);
  paragraph(page, detail, row.detail, {14, page.colours().quiet, Weight::Medium, Align::Left},
            Placement::Middle);
}

class GamesScreen final : public Screen {
 public:
  using Screen::Screen;

  void layOut(Page& page) override {
    const Rect area = menuPageArea(page);
    const float cardHeight = RecordCard::heightOn(page);
    const Rect listArea{area.x, area.y + cardHeight + 12, area.width,
                        area.height - cardHeight - 12};
    const std::size_t matches = library_.waitingCount() + deleted_.size();
    const library::GameId games = library_.gameCount();

    drawMenuTabs(page, *this, Trigger::GamesAsked);
    page.firstFocus = page.controls().front().id;
    record_.layOut(page, {area.x, area.y, area.width, cardHeight});
    const ControlId answer = page.firstFocus;
    if (matches + games == 0) layOutInvitation(page, listArea);

    // Enter opens the first row in full sight, or the one that was last deleted or brought back.
    std::optional<ControlId> opener;
    const auto layOutRow = [&](std::size_t index, Rect row) {
      page.box(row, 16, page.colours().tile);
      const auto main =
          index < matches ? layOutMatch(page, layoutOf(page, row), index)
                          : layOutGame(page, layoutOf(page, row), index, games - (index - matches));
      const bool inSight = row.y > listArea.y - 1 && row.bottom() < listArea.bottom() + 1;
      if (main && inSight && (!opener || index == touchedRow_)) opener = main;
    };
    list_.layOut(page, listArea, {matches + games, page.isTall() ? 104.F : 88.F, 8, layOutRow});
    page.firstFocus = record_.isAsking() ? answer : opener.value_or(page.firstFocus);
  }

  std::string title() const override { return "Games"; }

 private:
  Button::Look lookOf(std::size_t index) const {
    return primaryIf(index == touchedRow_ && !record_.isAsking());
  }

  /// Each of these gives the row's main button, if it has one.
  std::optional<ControlId> layOutMatch(Page& page, const RowLayout& row, std::size_t index) {
    if (deleted_.contains(index)) return layOutDeleted(page, row, index);
    const auto deletedAbove = std::distance(deleted_.begin(), deleted_.lower_bound(index));
    const auto found = library_.waiting(index - static_cast<std::size_t>(deletedAbove), 1);
    if (found.empty()) return layOutUnreadable(page, row);
    const auto& [id, match, played] = found.front();
    drawThumbnail(page, row.thumbnail, match.game().position());
    drawWords(page, row, standingOf(match),
              fmt::format("{}{} · {}", labelOf(match.plan().setup.variant), progressOf(match),
                          dayInWords(played, session_.today())));
    const Handler remove = [this, index, waiting = found.front()] {
      library_.remove(waiting.id);
      session_.current.forget(waiting.id);
      deleted_.emplace(touchedRow_ = index, waiting);
    };
    button(page, row.extra, {{"delete", index}, "Delete", remove});
    return layOutOpener(
        page, row, {{"open", index}, "Continue", [this, id = id] { resume(id); }, lookOf(index)});
  }

  // Its button lies where no other does, so that a double-click does one thing.
  ControlId layOutDeleted(Page& page, const RowLayout& row, std::size_t index) {
    const Rect area{row.extra.x - 130, row.extra.y, 122, row.extra.height};
    page.box(row.thumbnail, 9, page.colours().ground);
    label(page, "That match is deleted",
          {row.title.x, page.isTall() ? row.title.centre().y : area.centre().y},
          {16, page.colours().quiet, Weight::Medium, Align::Left}, row.title.width);
    const Handler restore = [this, index] {
      library_.restore(deleted_.extract(touchedRow_ = index).mapped());
    };
    button(page, area, {{"restore", index}, "Bring it back", restore, lookOf(index)});
    return {"restore", index};
  }

  std::optional<ControlId> layOutGame(Page& page, const RowLayout& row, std::size_t index,
                                      library::GameId id) {
    const auto past = library_.game(id);
    if (!past) return layOutUnreadable(page, row);
    drawThumbnail(page, row.thumbnail, past->game.position());
    drawWords(page, row, resultOf(*past),
              fmt::format("{} · {}{}", labelOf(past->game.variant()),
                          dayInWords(past->ended, session_.today()),
                          past->game.isAssisted() ? " · with help" : ""));
    const Handler review = [this, past] { askForReview({past->game, past->names}); };
    return layOutOpener(page, row, {{"open", index}, "Review", review, lookOf(index)});
  }

  /// The thumbnail does what the button does, and is no extra stop for the keys.
  static ControlId layOutOpener(Page& page, const RowLayout& row, const Button& opener) {
    button(page, row.open, opener);
    if (page.add({Control::Kind::Corner, opener.id, row.thumbnail, opener.press}).hovered) {
      focusRing(page, row.thumbnail.grown(-2), 7);
    }
    return opener.id;
  }

  static std::nullopt_t layOutUnreadable(Page& page, const RowLayout& row) {
    drawWords(page, row, "This one cannot be read", "");
    return std::nullopt;
  }

  void layOutInvitation(Page& page, Rect area) {
    const Point centre = area.centre();
    page.line("No games yet", centre - Point{0, 62}, {24, {}, Weight::Bold});
    page.line("Every match and game that you play is kept here.", centre - Point{0, 26},
              {16, page.colours().quiet});
    button(page, {centre.x - 100, centre.y + 10, 200, 48},
           {{"play"}, "Choose a game", reporting(Trigger::MenuAsked), lookOf(touchedRow_)});
  }

  library::Library& library_ = session_.library;
  RecordCard record_{library_};
  List list_;
  /// By row. Each keeps its place, and its way back, until the page is left.
  std::map<std::size_t, library::WaitingMatch> deleted_;
  std::size_t touchedRow_ = 0;
};

}  // namespace

std::unique_ptr<Screen> makeGamesScreen(Session& session) {
  return std::make_unique<GamesScreen>(session);
}

}  // namespace tictactoe::ui
