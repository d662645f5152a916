orrery_layer(app ABOVE nclgl renderer scenes)
target_link_libraries(orrery_app PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::imgui)
set_source_files_properties(CommandLine.cpp commands/Movie.cpp PROPERTIES
    COMPILE_DEFINITIONS ORRERY_VERSION="${PROJECT_VERSION}")

add_executable(orrery main.cpp)
target_link_libraries(orrery PRIVATE Orrery::app)
orrery_warnings(orrery)
file(CREATE_LINK bin/orrery ${PROJECT_BINARY_DIR}/orrery SYMBOLIC)
