// The floor to measure against: an SFML window of the game's size that draws one line of text.
#include "window/Sfml.h"

int main() {
  namespace window = tictactoe::window;
  sf::RenderWindow bare;
  window::sfml::open(bare, {960, 680}, window::sfml::Style::Windowed);
  bare.setPosition({0, 0});
  const auto file = window::assets::mediumFont;
#if SFML_VERSION_MAJOR >= 3
  const sf::Font font(file.data(), file.size());
  sf::Text text(font, "One line of text", 32);
#else
  sf::Font font;
  font.loadFromMemory(file.data(), file.size());
  sf::Text text("One line of text", font, 32);
#endif
  text.setPosition({380, 320});
  bare.clear();
  bare.draw(text);
  bare.display();
  sf::sleep(sf::seconds(600));
}
