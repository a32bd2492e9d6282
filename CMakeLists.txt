cmake_minimum_required(VERSION 3.25)
project(Feelbench VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(CTest)
include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)

# feelbench_embed_scripts(TARGET SOURCE) makes SOURCE from SOURCE.in, with the path and text of each C# file
# under csharp/ in place of @script_texts@.
function(feelbench_embed_scripts target source)
    file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/csharp csharp/*.cs)
    foreach(script ${scripts})
        file(READ csharp/${script} text)
        string(APPEND script_texts "{\"${script}\", R\"csharp(${text})csharp\"},\n")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS csharp/${script})
    endforeach()
    configure_file(${source}.in ${source} @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${source})
endfunction()

add_subdirectory(simcore)
add_subdirectory(presets)
add_subdirectory(telemetry)
add_subdirectory(balance)
add_subdirectory(widgets)
add_subdirectory(app/core)
add_subdirectory(app/cli)
add_subdirectory(app/gui)

if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
