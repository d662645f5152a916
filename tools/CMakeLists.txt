add_executable(expand_shader expand_shader.cpp)
target_link_libraries(expand_shader PRIVATE Orrery::nclgl)
orrery_warnings(expand_shader)
