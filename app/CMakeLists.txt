file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(puzzlelab ${sources})
target_link_libraries(puzzlelab PRIVATE puzzlelab_ui CLI11::CLI11)
# Once installed, it must still find a Qt that is not the system's.
set_target_properties(puzzlelab PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
# With moc, it would wait for the libraries before it compiled.
set_target_properties(puzzlelab PROPERTIES AUTOMOC OFF)
puzzlelab_optimise_lightly(puzzlelab)
puzzlelab_strict_warnings(puzzlelab)
