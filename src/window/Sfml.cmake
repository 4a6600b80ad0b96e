# Finds SFML 3 or SFML 2, which name their parts differently, as the target tictactoe_sfml.
add_library(tictactoe_sfml INTERFACE)
set(chosen_dir ${SFML_DIR}) # which a search that fails forgets
find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
if(SFML_FOUND)
  target_link_libraries(tictactoe_sfml INTERFACE SFML::Graphics SFML::Audio)
  # 3.1 deprecates findCharacterPos, which is the one way to measure text that all versions have.
  target_compile_options(tictactoe_sfml INTERFACE $<IF:$<BOOL:${MSVC}>,/wd4996,-Wno-deprecated-declarations>)
else()
  set(SFML_DIR "${chosen_dir}" CACHE PATH "The folder of SFMLConfig.cmake" FORCE)
  find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
  target_link_libraries(tictactoe_sfml INTERFACE sfml-graphics sfml-audio)
endif()
