// The floor to measure against: an SFML window of the game's size that draws one line of text.
#include <SFML/Graphics.hpp>

int main() {
#if SFML_VERSION_MAJOR >= 3
  sf::RenderWindow bare(sf::VideoMode({960, 680}), "Bare");
  const sf::Font font(FONT);
  sf::Text text(font, "One line of text", 32);
#else
  sf::RenderWindow bare(sf::VideoMode(960, 680), "Bare");
  sf::Font font;
  font.loadFromFile(FONT);
  sf::Text text("One line of text", font, 32);
#endif
  bare.setPosition({0, 0});
  text.setPosition({380, 320});
  bare.clear();
  bare.draw(text);
  bare.display();
  sf::sleep(sf::seconds(600));
}
