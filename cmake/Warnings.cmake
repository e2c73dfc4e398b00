# The warnings that the source, though not the tests, is held to.
function(puzzlelab_strict_warnings target)
    # The [[gnu::...]] attributes are hints for speed, which a compiler that lacks them ignores.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/wd5030>)
    if(NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        return()
    endif()
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
        # Designated initialisers leave fields at their defaults on purpose.
        -Wno-missing-field-initializers
        # Clang reports what libstdc++ 12 itself uses in std::stable_sort.
        $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
        $<$<BOOL:${PUZZLELAB_WERROR}>:-Werror>)
endfunction()
