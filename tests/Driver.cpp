// A whole program on the model alone. It links to neither SFML nor a front end.
#include "TicTacToe.h"

int main() {
  TicTacToe game('O');
  while (game.getWinner() == 'N') {
    game.showBoard();
    game.doMove();
  }
  std::cout << "Result: " << game.getWinner() << '\n';
}
