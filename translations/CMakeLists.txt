qt_add_translation(compiled puzzlelab_en.ts puzzlelab_id.ts qt_id.ts OPTIONS -silent)
qt_add_library(puzzlelab_translations STATIC)
qt_add_resources(puzzlelab_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
target_link_libraries(puzzlelab_core PUBLIC puzzlelab_translations)

# English needs a catalogue for its plural forms alone.
set(scanned ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/ui)
set(lupdate Qt6::lupdate -I ${PROJECT_SOURCE_DIR} -locations none -no-obsolete ${scanned})
add_custom_target(update_translations
    COMMAND ${lupdate} -pluralonly -ts ${CMAKE_CURRENT_SOURCE_DIR}/puzzlelab_en.ts
    COMMAND ${lupdate} -ts ${CMAKE_CURRENT_SOURCE_DIR}/puzzlelab_id.ts
    VERBATIM)
