// The floor to measure against: an SFML window of the game's size that draws one line of text.
#include "tictactoe/window/Sfml.h"

int main() {
  namespace window = tictactoe::window;
  sf::RenderWindow bare;
  window::sfml::open(bare, {960, 680}, window::sfml::Style::Windowed);
  bare.setPosition({0, 0});
  sf::Font font;
  window::sfml::load(font, window::assets::mediumFont);
  sf::Text text = window::sfml::makeText(font, "One line of text", 32);
  text.setPosition({380, 320});
  bare.clear();
  bare.draw(text);
  bare.display();
  sf::sleep(sf::seconds(600));
}
