# The puzzle of docs/adding-a-puzzle.md. Its files lie here as they would in the project, and the two
# registries are compiled again with its line added to the list.
set(list core/puzzles/puzzle_list.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${list})
file(READ ${PROJECT_SOURCE_DIR}/${list} text)
string(REPLACE "\n// clang-format on" " PUZZLE(jugs)\n// clang-format on" text "${text}")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/list.h "${text}")
configure_file(${CMAKE_CURRENT_BINARY_DIR}/list.h include/${list} COPYONLY)

file(GLOB sources CONFIGURE_DEPENDS core/puzzles/jugs/*.cpp)
add_library(toy_puzzle OBJECT ${sources} ${PROJECT_SOURCE_DIR}/core/puzzles/registry.cpp)
set_target_properties(toy_puzzle PROPERTIES AUTOMOC OFF)
target_include_directories(toy_puzzle BEFORE PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/include .)
target_link_libraries(toy_puzzle PUBLIC puzzlelab_core)
puzzlelab_skip_optimising(toy_puzzle)
