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

add_subdirectory(simcore)
add_subdirectory(presets)
add_subdirectory(telemetry)
add_subdirectory(balance)
add_subdirectory(app/core)
add_subdirectory(app/cli)

if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
