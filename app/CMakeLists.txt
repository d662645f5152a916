orrery_layer(app ABOVE nclgl renderer scenes)
target_link_libraries(orrery_app PRIVATE ${orrery_imgui}
    $<BUILD_INTERFACE:CLI11::CLI11> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
set_source_files_properties(CommandLine.cpp commands/Movie.cpp help/ManPage.cpp PROPERTIES
    COMPILE_DEFINITIONS ORRERY_VERSION="${PROJECT_VERSION}")

add_executable(orrery main.cpp)
target_link_libraries(orrery PRIVATE Orrery::app)
orrery_warnings(orrery)
if(NOT WIN32)
    file(CREATE_LINK bin/orrery ${PROJECT_BINARY_DIR}/orrery SYMBOLIC)
endif()
