# Run by CPack on the installed files: what Debian's policy asks beyond a plain install.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(manual ${share}/doc/puzzlelab)

# The copyright file points to the system's copy of the licence.
file(REMOVE ${manual}/LICENSE)
configure_file(${CMAKE_CURRENT_LIST_DIR}/copyright ${manual}/copyright COPYONLY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/changelog ${manual}/changelog @ONLY)

# These two are compiled in, and their licences ask that the notice goes with the program.
foreach(library libcli11-dev robin-map-dev)
    configure_file(/usr/share/doc/${library}/copyright ${manual}/copyright.${library} COPYONLY)
endforeach()

execute_process(COMMAND gzip -9nf ${manual}/changelog ${share}/man/man1/puzzlelab.1 COMMAND_ERROR_IS_FATAL ANY)
# The builder's umask must not reach the package.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY}/usr COMMAND_ERROR_IS_FATAL ANY)
