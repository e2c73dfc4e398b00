set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOMOC_MOC_OPTIONS --include ${PROJECT_SOURCE_DIR}/cmake/moc_prelude.h)

if(CMAKE_HOST_UNIX)
    get_target_property(moc Qt6::moc LOCATION)
    configure_file(cmake/moc.in moc @ONLY)
endif()

function(puzzlelab_quicken_moc target)
    if(CMAKE_HOST_UNIX)
        set_target_properties(${target} PROPERTIES AUTOMOC_EXECUTABLE ${PROJECT_BINARY_DIR}/moc)
    endif()
endfunction()
