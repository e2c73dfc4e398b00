# Links Qt Core and nothing graphical. Every source below this folder belongs to it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(puzzlelab_core STATIC ${sources})
puzzlelab_unite_by_folder(puzzlelab_core)
target_include_directories(puzzlelab_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(puzzlelab_core PUBLIC Qt6::Core tl::expected tsl::robin_map Threads::Threads Boost::headers
    PRIVATE muparser::muparser)
target_compile_definitions(puzzlelab_core PUBLIC PUZZLELAB_VERSION="${PROJECT_VERSION}")
target_precompile_headers(puzzlelab_core PRIVATE
    <QCoreApplication> <QRegularExpression> <QStringList> <tl/expected.hpp>
    <algorithm> <chrono> <functional> <memory_resource> <random> <ranges> <span> <variant> <vector>)
puzzlelab_strict_warnings(puzzlelab_core)

# g++ 12 sees an overflow that is not there when Boost turns a big number into text.
set_source_files_properties(base/big_count.cpp PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overflow;-Wno-restrict>")
