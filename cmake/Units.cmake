# How the sources are joined into units, and how far each unit is optimised. The presets choose both.
set(PUZZLELAB_UNITS folder CACHE STRING "What a unity build of a library joins: a folder, a layer or the library")
set_property(CACHE PUZZLELAB_UNITS PROPERTY STRINGS folder layer library)
set(PUZZLELAB_LIGHT_OPTIMISATION "" CACHE STRING
    "Such as -O1, for the code that no search waits for. If it is empty, all is compiled as the build type says")

# Units follow the folders, so that a new file changes no unit but its own. A puzzle counts as a layer.
function(puzzlelab_unite target)
    set(unit_of_folder ".+")
    set(unit_of_layer "^[^/]+(/puzzles|/boards)?(/[^/]+)?")
    set(unit_of_library "^[^/]+")
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(REGEX MATCH "${unit_of_${PUZZLELAB_UNITS}}" unit "${folder}")
        string(MAKE_C_IDENTIFIER "${unit}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

if(NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" OR MSVC)
    set(PUZZLELAB_LIGHT_OPTIMISATION "")
endif()

function(puzzlelab_optimise_lightly target)
    target_compile_options(${target} PRIVATE ${PUZZLELAB_LIGHT_OPTIMISATION})
endfunction()

function(puzzlelab_skip_optimising target)
    if(PUZZLELAB_LIGHT_OPTIMISATION)
        target_compile_options(${target} PRIVATE -O0)
    endif()
endfunction()
