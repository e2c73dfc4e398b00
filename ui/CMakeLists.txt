# cgif ships no CMake package.
find_path(CGIF_HEADER cgif.h REQUIRED)
find_library(CGIF_LIBRARY cgif REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(puzzlelab_ui STATIC ${sources})
puzzlelab_unite(puzzlelab_ui)
# A frame spends its time inside Qt.
puzzlelab_optimise_lightly(puzzlelab_ui)
puzzlelab_quicken_moc(puzzlelab_ui)
target_link_libraries(puzzlelab_ui PUBLIC puzzlelab_core Qt6::Widgets Qt6::Charts PRIVATE Qt6::Svg ${CGIF_LIBRARY})
target_include_directories(puzzlelab_ui SYSTEM PRIVATE ${CGIF_HEADER})
target_precompile_headers(puzzlelab_ui PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QMenu> <QMouseEvent> <QPainter> <QPainterPath>
    <QTimer> <QToolButton> <tl/expected.hpp> <memory_resource> <ranges> <span> <variant>)
puzzlelab_strict_warnings(puzzlelab_ui)
