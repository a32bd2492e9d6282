find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# Qt defines two macros per folder, which would keep folders from sharing the precompiled header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# A test's own code runs once, and optimising it would take half of its build. The code under test is optimised.
set(unoptimised $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

# What every test links. Tests may include any header, from the top of the project.
add_library(test_support STATIC support/Property.cpp)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC FEELBENCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC simcore bullet rapidcheck Qt6::Test)
target_compile_options(test_support PRIVATE ${unoptimised})
target_precompile_headers(test_support PRIVATE ${FEELBENCH_STANDARD_HEADERS} <QTest> <rapidcheck.h>)

# feelbench_test(NAME [LIBRARIES...]) builds NAME.cpp, which holds one QtTest class, as a test.
function(feelbench_test name)
    add_executable(${name} ${name}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    target_compile_options(${name} PRIVATE ${unoptimised})
    target_precompile_headers(${name} REUSE_FROM test_support)
    add_test(NAME ${name} COMMAND ${name})
endfunction()

# feelbench_widget_test(NAME [ON_DISPLAY]) is the same for a test of widgets, which runs off screen unless
# it asks for a display. These tests share a precompiled header of their own: that of the first.
function(feelbench_widget_test name)
    add_executable(${name} ${name}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${name} PRIVATE test_support app_gui)
    target_compile_options(${name} PRIVATE ${unoptimised})

    if(name STREQUAL InspectorTest)
        target_precompile_headers(${name} PRIVATE ${FEELBENCH_STANDARD_HEADERS} ${FEELBENCH_WIDGET_HEADERS} <QTest>)
    else()
        target_precompile_headers(${name} REUSE_FROM InspectorTest)
    endif()

    if(ON_DISPLAY IN_LIST ARGN)
        add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/tests/on-virtual-display $<TARGET_FILE:${name}>)
        # Qt 3D and Mesa leave memory behind, in plugins that are unloaded before it can be traced to them.
        set_tests_properties(${name} PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
    else()
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES
            ENVIRONMENT_MODIFICATION "XDG_CONFIG_HOME=set:${PROJECT_BINARY_DIR}/tests/settings;QT_QPA_PLATFORM=set:offscreen;SDL_AUDIODRIVER=set:dummy;DISPLAY=unset:")
    endif()
endfunction()

add_subdirectory(textbook)
add_subdirectory(simcore)
add_subdirectory(presets)
add_subdirectory(telemetry)
add_subdirectory(balance)
add_subdirectory(cli)
add_subdirectory(gui)
add_subdirectory(bench)
add_subdirectory(calibrate)
add_subdirectory(charts)
add_subdirectory(csv)
add_subdirectory(durability)
add_subdirectory(explore)
add_subdirectory(fairness)
add_subdirectory(forecast)
add_subdirectory(fuzz)
add_subdirectory(history)
add_subdirectory(link)
add_subdirectory(locale)
add_subdirectory(monkey)
add_subdirectory(package)
add_subdirectory(playtest)
add_subdirectory(projects)
add_subdirectory(scope)
add_subdirectory(sql)
add_subdirectory(tune)
add_subdirectory(unity)
add_subdirectory(arena)
add_subdirectory(dice)
add_subdirectory(stack)
