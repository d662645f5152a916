cmake_minimum_required(VERSION 3.25)
project(Orrery VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "A deferred renderer with every pass open to view")

option(ORRERY_BUILD_TESTS "Build the tests, examples and tools" ${PROJECT_IS_TOP_LEVEL})
option(ORRERY_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)
include(cmake/Resources.cmake)

add_subdirectory(nclgl)
add_subdirectory(renderer)
add_subdirectory(scenes)
add_subdirectory(app)

if(ORRERY_BUILD_TESTS)
    enable_testing()
    add_subdirectory(examples)
    add_subdirectory(tools)
    add_subdirectory(tests)
endif()
