find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)

file(GLOB catalogues CONFIGURE_DEPENDS *.po)
foreach(catalogue ${catalogues})
    cmake_path(GET catalogue STEM language)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${language}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} COMMAND ${LRELEASE} -silent ${catalogue} -qm ${compiled})
    list(APPEND compiled_catalogues ${compiled})
endforeach()

# Qt links the resources as objects of their own, and CMake refuses a library without a source.
file(CONFIGURE OUTPUT Empty.cpp CONTENT "")
add_library(translations STATIC ${CMAKE_CURRENT_BINARY_DIR}/Empty.cpp)
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_resources(translations catalogues
    PREFIX /feelbench/translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues})
