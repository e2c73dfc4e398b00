file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(puzzlelab ${sources})
target_link_libraries(puzzlelab PRIVATE puzzlelab_ui CLI11::CLI11)
puzzlelab_strict_warnings(puzzlelab)
