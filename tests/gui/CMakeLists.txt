# These see Qt's widgets, so they share a precompiled header of their own: that of the first.
foreach(name InspectorTest BotWindowTest DeskTest OtherGameTest SpeakerTest WindowTest)
    add_executable(${name} ${name}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${name} PRIVATE test_support app_gui)

    if(name STREQUAL InspectorTest)
        target_precompile_headers(${name} PRIVATE ${FEELBENCH_STANDARD_HEADERS} ${FEELBENCH_WIDGET_HEADERS} <QTest>)
    elseif(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS) # or linting would build the first for nothing
        target_precompile_headers(${name} REUSE_FROM InspectorTest)
    endif()

    if(name STREQUAL WindowTest)
        add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/tests/on-virtual-display $<TARGET_FILE:${name}>)
    else()
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES
            ENVIRONMENT_MODIFICATION "QT_QPA_PLATFORM=set:offscreen;SDL_AUDIODRIVER=set:dummy;DISPLAY=unset:")
    endif()
endforeach()
