foreach(example lit_cube custom_pass)
    add_executable(${example} ${example}/main.cpp)
    target_link_libraries(${example} PRIVATE Orrery::app)
    orrery_warnings(${example})
endforeach()

# Where custom_pass tells Orrery to look for its shader.
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/custom_pass ${PROJECT_BINARY_DIR}/share/custom_pass
     SYMBOLIC)
