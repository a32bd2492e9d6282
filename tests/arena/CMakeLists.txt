feelbench_test(ArenaTest)
