<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tictactoe.TicTacToe</id>
  <name>Tic-Tac-Toe</name>
  <summary>Tic-tac-toe that tells you why you lost</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Play against the computer at five levels, share the screen with a friend, or watch a narrated
      demo. Hints give their reasons, and a review names the move on which each game turned.
    </p>
    <p>When the classic board is too easy, try Vanishing, Big or Ultimate.</p>
  </description>
  <launchable type="desktop-id">org.tictactoe.TicTacToe.desktop</launchable>
  <provides>
    <binary>tictactoe</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2027-01-02"/>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
