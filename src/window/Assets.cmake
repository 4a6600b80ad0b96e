# Writes the source file that defines what Assets.h declares.
set(source "#include \"window/Assets.h\"\nnamespace tictactoe::window::assets {\n")

macro(embed name file)
  set(path ${PROJECT_SOURCE_DIR}/assets/${file})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
  string(APPEND source "const unsigned char ${name}Data[] = {${bytes}};\n"
                       "const Bytes ${name} = ${name}Data;\n")
endmacro()

embed(cross art/cross.png)
embed(ring art/ring.png)
embed(tile art/tile.png)
embed(soundOn art/sound-on.png)
embed(soundOff art/sound-off.png)
embed(icon art/icon.png)
embed(mediumFont font/Manrope-Medium.ttf)
embed(boldFont font/Manrope-Bold.ttf)

file(CONFIGURE OUTPUT Assets.cpp CONTENT "${source}}\n")
target_sources(tictactoe_window PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/Assets.cpp)
