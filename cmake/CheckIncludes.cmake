# Fails if a file under FOLDER includes a header from a layer that matches FORBIDDEN.
file(GLOB_RECURSE sources ${FOLDER}/*.cpp ${FOLDER}/*.h)
foreach(source IN LISTS sources)
    file(STRINGS ${source} wrong REGEX "^#include [\"<](\\.\\./)*(${FORBIDDEN})/")
    if(wrong)
        message(FATAL_ERROR "${source}: ${wrong} runs against the layers; see docs/architecture.md")
    endif()
endforeach()
