feelbench_test(CommandLineTest SQLiteCpp SQLite::SQLite3)
add_dependencies(CommandLineTest feelbench-cli)
target_compile_definitions(CommandLineTest PRIVATE FEELBENCH_CLI="$<TARGET_FILE:feelbench-cli>")
