qt_add_library(puzzlelab_resources STATIC)
qt_add_resources(puzzlelab_resources examples
    PREFIX /
    FILES examples/eight.dot examples/meeting.dot examples/reopen.dot examples/romania.dot)
qt_add_resources(puzzlelab_resources chess PREFIX / FILES chess/network.bin OPTIONS --no-compress)
qt_add_resources(puzzlelab_resources icons PREFIX / FILES icons/puzzlelab.png)
file(GLOB lessons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} lessons/*/*.lesson)
qt_add_resources(puzzlelab_resources lessons PREFIX / FILES ${lessons})
target_link_libraries(puzzlelab_core PUBLIC puzzlelab_resources)
