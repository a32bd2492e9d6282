feelbench_widget_test(LocaleTest)
add_dependencies(LocaleTest feelbench feelbench-cli)
target_compile_definitions(LocaleTest PRIVATE
    FEELBENCH_CLI="$<TARGET_FILE:feelbench-cli>"
    FEELBENCH_WINDOW="$<TARGET_FILE:feelbench>"
    FEELBENCH_LOCALES="${CMAKE_CURRENT_BINARY_DIR}/generated")
