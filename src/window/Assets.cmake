# Writes the source file that defines what Assets.h declares.
set(source "#include \"window/Assets.h\"\nnamespace tictactoe::window::assets {\n")

macro(embed name file)
  set(path ${PROJECT_SOURCE_DIR}/assets/${file})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
  string(APPEND source "static const unsigned char ${name}[] = {${bytes}};\n")
endmacro()

# Takes an enum of Frame.h, then each of its values with the file for it.
macro(embed_each enum)
  set(pairs ${ARGN})
  set(cases "")
  while(pairs)
    list(POP_FRONT pairs value asset)
    embed(${enum}${value} ${asset})
    string(APPEND cases "case ui::${enum}::${value}: return ${enum}${value};\n")
  endwhile()
  string(APPEND source "Bytes fileOf(ui::${enum} which) {\nswitch (which) {\n${cases}}\nreturn {};\n}\n")
endmacro()

embed_each(Art
  Cross art/cross.png
  Ring art/ring.png
  SoundOn art/sound-on.png
  SoundOff art/sound-off.png
  Tile art/tile.png)
embed_each(Sound
  Cross sounds/cross.wav
  Ring sounds/ring.wav
  Win sounds/win.wav
  Loss sounds/loss.wav
  Tie sounds/tie.wav
  Refused sounds/refused.wav)
embed_each(Weight
  Medium font/Manrope-Medium.ttf
  Bold font/Manrope-Bold.ttf)
embed(Icon art/icon.png)

file(CONFIGURE OUTPUT Assets.cpp CONTENT "${source}const Bytes icon = Icon;\n}\n")
target_sources(tictactoe_window PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/Assets.cpp)
